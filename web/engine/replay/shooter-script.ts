import type { Settings } from "../shooter/options.ts";
import { writeFields } from "./format.ts";
import { MOST_SHOOTER_TICKS } from "./limits.ts";
import type { Script } from "./script.ts";

/** The lanes are the buttons, `dx` and `dy`, the last two as signed bytes. */
export function shooterScript({ mode, difficulty, stage, practice }: Omit<Settings, "record">): Script {
  const options = writeFields({ mode, difficulty, stage, practice });
  return { game: "shooter", options, lanes: 3, range: 256, idle: 0, mostTicks: MOST_SHOOTER_TICKS };
}
