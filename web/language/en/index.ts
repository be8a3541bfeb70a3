import { bench } from "./bench.ts";
import { campaign } from "./campaign.ts";
import { controls } from "./controls.ts";
import { editor } from "./editor.ts";
import { online } from "./online.ts";
import { daily, records, unfinished } from "./records.ts";
import { replays } from "./replays.ts";
import { shell } from "./shell.ts";
import { shooter } from "./shooter.ts";
import { shooterHud } from "./shooter-hud.ts";
import { site } from "./site.ts";
import { snake } from "./snake.ts";
import { autopilot, levelPlay, rivals, snakeModes } from "./snake-modes.ts";

export const en = {
  ...shell,
  site,
  campaign,
  bench,
  snake,
  snakeModes,
  levelPlay,
  rivals,
  online,
  controls,
  autopilot,
  editor,
  replays,
  records,
  daily,
  unfinished,
  shooter,
  shooterHud,
};
