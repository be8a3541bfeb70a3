import type { ShooterOptions, SnakeOptions } from "../../engine/index.ts";
import type { Replay } from "../../engine/replay/read.ts";
import { text } from "../language/index.ts";

type Part = string | false | undefined;

function snakeParts({ preset = "standard", mode, level, arena, peaceful, width, height }: SnakeOptions): Part[] {
  const { names, switches } = text.snakeModes;
  const kind = level ? level.name || text.levelPlay.unnamed : arena && text.rivals.arena;
  return [
    text.replays.snake,
    kind || ((preset !== "standard" || !mode) && text.snake.presets[preset]),
    mode && names[mode],
    peaceful && mode !== "zen" && switches.peaceful,
    width !== undefined && height !== undefined && text.snake.size(width, height),
  ];
}

function shooterParts({ mode, difficulty, stage = 1 }: ShooterOptions): Part[] {
  const { title, modes, difficulties } = text.shooter;
  return [
    title,
    mode && modes[mode],
    difficulty && difficulties[difficulty],
    stage > 1 && text.replays.fromStage(stage),
  ];
}

/** What is being watched, in a line. */
export function captionOf(replay: Replay): string {
  const parts = replay.game === "snake" ? snakeParts(replay.options) : shooterParts(replay.options);
  return [...parts, text.replays.seed(replay.options.seed ?? 0)].filter(Boolean).join(" · ");
}

/** Why its score is not to be measured against others, if it is not. */
export function caveatOf(replay: Replay): string | undefined {
  return replay.game === "shooter" && replay.options.practice ? text.replays.invulnerable : undefined;
}
