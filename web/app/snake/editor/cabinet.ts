import type { Cabinet } from "../../cabinet.ts";
import { text } from "../../language/index.ts";

const EDITOR = { page: "editor" };

export const editorCabinet: Cabinet = {
  shortcuts: () => [{ link: EDITOR, title: text.editor.title, icon: "pencil" }],
  load: ({ page }) =>
    page === EDITOR.page ? import("./page.tsx").then(({ EditorPage }) => ({ Page: EditorPage })) : undefined,
};
