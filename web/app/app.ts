import { benchCabinet } from "../bench/page/cabinet.ts";
import { dailyCabinet } from "./daily/cabinet.ts";
import { onlineCabinet } from "./online/cabinet.ts";
import { loadArchive, recordsCabinet } from "./records/cabinet.ts";
import { replayCabinet } from "./replays/cabinet.ts";
import { type Arrival, listenForArrivals } from "./sharing/arrivals.ts";
import { shooterCabinet } from "./shooter/cabinet.tsx";
import { snakeCabinet } from "./snake/cabinet.tsx";
import { editorCabinet, welcomeLevel } from "./snake/editor/cabinet.ts";
import { startShell } from "./start.tsx";

/** What is dropped or pasted on the home screen is a replay, or else taken for a level. */
async function welcome(arrival: Arrival): Promise<void> {
  const { welcomeReplay } = await import("./replays/open.ts");
  if (!(await welcomeReplay(arrival))) welcomeLevel(arrival);
}

export function startApp(root: HTMLElement): void {
  startShell(
    root,
    [
      snakeCabinet,
      shooterCabinet,
      onlineCabinet,
      dailyCabinet,
      recordsCabinet,
      editorCabinet,
      replayCabinet,
      benchCabinet,
    ],
    loadArchive,
  );
  listenForArrivals(welcome);
}
