import { benchCabinet } from "./bench/cabinet.ts";
import { startShell } from "./shell/start.tsx";
import { snakeCabinet } from "./snake/cabinet.tsx";

export function startApp(root: HTMLElement): void {
  startShell(root, [snakeCabinet, benchCabinet]);
}
