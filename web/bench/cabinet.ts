import { text } from "../language/index.ts";
import type { Cabinet } from "../shell/cabinet.ts";

export const benchCabinet: Cabinet = {
  shortcuts: () => [{ link: { page: "bench" }, title: text.home.benchmark, icon: "chart" }],
  load: ({ page }) =>
    page === "bench" ? import("./page.tsx").then(({ BenchPage }) => ({ Page: BenchPage })) : undefined,
};
