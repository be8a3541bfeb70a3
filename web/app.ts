import { benchCabinet } from "./bench/cabinet.ts";
import { startShell } from "./shell/start.tsx";
import { shooterCabinet } from "./shooter/cabinet.tsx";
import { snakeCabinet } from "./snake/cabinet.tsx";

export function startApp(root: HTMLElement): void {
  startShell(root, [snakeCabinet, shooterCabinet, benchCabinet]);
}
