import { text } from "../../language/index.ts";
import type { Cabinet } from "../../shell/cabinet.ts";
import { followLink } from "../../shell/link.ts";
import { type Arrival, holdArrival } from "../../shell/sharing/arrivals.ts";

const EDITOR = { page: "editor" };

export const editorCabinet: Cabinet = {
  shortcuts: () => [{ link: EDITOR, title: text.editor.title, icon: "pencil" }],
  load: ({ page }) =>
    page === EDITOR.page ? import("./page.tsx").then(({ EditorPage }) => ({ Page: EditorPage })) : undefined,
};

/** A level that is dropped or pasted on the home screen opens in the editor. */
export function welcomeLevel(arrival: Arrival): void {
  holdArrival(arrival);
  followLink(EDITOR);
}
