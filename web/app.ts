import { benchCabinet } from "./bench/cabinet.ts";
import { listenForArrivals } from "./shell/sharing/arrivals.ts";
import { startShell } from "./shell/start.tsx";
import { shooterCabinet } from "./shooter/cabinet.tsx";
import { snakeCabinet } from "./snake/cabinet.tsx";
import { editorCabinet, welcomeLevel } from "./snake/editor/cabinet.ts";

export function startApp(root: HTMLElement): void {
  startShell(root, [snakeCabinet, shooterCabinet, editorCabinet, benchCabinet]);
  listenForArrivals(welcomeLevel);
}
