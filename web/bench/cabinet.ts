import { text } from "../language/index.ts";
import type { Cabinet } from "../shell/cabinet.ts";

export const benchCabinet: Cabinet = {
  shortcuts: () => [{ link: { page: "bench" }, title: text.home.benchmark, icon: "chart" }],
  // Point this at the page: import("./page/index.tsx").then(({ BenchPage }) => ({ Page: BenchPage }))
  load: ({ page }) => (page === "bench" ? { Page: () => null } : undefined),
};
