import { benchCabinet } from "../bench/page/cabinet.ts";
import { dailyCabinet } from "./daily/cabinet.ts";
import { onlineCabinet } from "./online/cabinet.ts";
import { loadArchive, recordsCabinet } from "./records/cabinet.ts";
import { replayCabinet } from "./replays/cabinet.ts";
import { shooterCabinet } from "./shooter/cabinet.tsx";
import { snakeCabinet } from "./snake/cabinet.tsx";
import { editorCabinet } from "./snake/editor/cabinet.ts";
import { startShell } from "./start.tsx";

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
}
