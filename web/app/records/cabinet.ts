import type { Cabinet } from "../cabinet.ts";
import type { Archive } from "../flow/keeper.ts";
import { text } from "../language/index.ts";

export const recordsCabinet: Cabinet = {
  shortcuts: () => [{ link: { page: "records" }, title: text.records.title, icon: "cup" }],
  load: ({ page }) =>
    page === "records"
      ? import("./page.tsx").then(({ RecordsPage }) => ({ Page: RecordsPage, listsUnfinished: true }))
      : undefined,
};

export const loadArchive: Archive = () => import("./archive.ts").then(({ archive }) => archive);
