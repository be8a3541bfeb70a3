import type { Cabinet } from "../../app/cabinet.ts";
import { text } from "../../app/language/index.ts";

export const benchCabinet: Cabinet = {
  shortcuts: () => [{ link: { page: "bench" }, title: text.home.benchmark, icon: "chart" }],
  load: ({ page }) =>
    page === "bench" ? import("./page.tsx").then(({ BenchPage }) => ({ Page: BenchPage })) : undefined,
};
