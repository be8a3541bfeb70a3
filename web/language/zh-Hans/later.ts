import type { LaterPart } from "../catalogue.ts";
import { bench } from "./bench.ts";
import { campaign } from "./campaign.ts";
import { editor } from "./editor.ts";
import { links } from "./links.ts";
import { online } from "./online.ts";
import { daily, records } from "./records.ts";
import { replays } from "./replays.ts";
import { shooterHud } from "./shooter-hud.ts";
import { autopilot, levelPlay, rivals } from "./snake-play.ts";

export const later: LaterPart = {
  autopilot,
  bench,
  campaign,
  daily,
  editor,
  levelPlay,
  links,
  online,
  records,
  replays,
  rivals,
  shooterHud,
};
