import type { Cabinet } from "../../cabinet.ts";
import { text } from "../../language/index.ts";
import { followLink } from "../../link.ts";
import { type Arrival, holdArrival } from "../../sharing/arrivals.ts";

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
