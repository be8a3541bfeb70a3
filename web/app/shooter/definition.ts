import type { ShooterOptions } from "../../engine/index.ts";
import { paintPoster } from "../../paint/shooter/poster.ts";
import type { PageGame } from "../definition.ts";
import { text } from "../language/index.ts";
import type { GameScreens } from "../screens/local-stage.tsx";
import { records } from "./records.ts";

type Mix = Required<Pick<ShooterOptions, "mode" | "difficulty">>;

/** The length shares no factor with seven, so no weekday always has the same mix. */
const DAILY_MIXES: readonly Mix[] = [
  { mode: "endless", difficulty: "normal" },
  { mode: "campaign", difficulty: "hard" },
  { mode: "endless", difficulty: "easy" },
  { mode: "original", difficulty: "normal" },
  { mode: "endless", difficulty: "hard" },
  { mode: "campaign", difficulty: "normal" },
];

function dailyMix(day: number): Mix {
  return DAILY_MIXES.at(day % DAILY_MIXES.length) as Mix;
}

export const shooter: PageGame<ShooterOptions> = {
  loadScreens: async () => (await import("./stage.tsx")).shooterScreens as unknown as GameScreens,
  caption({ mode, difficulty, field, stage = 1 }) {
    const { title, modes, difficulties, fields } = text.shooter;
    return [
      title,
      mode && modes[mode],
      difficulty && difficulties[difficulty],
      field === "upright" && fields.upright,
      stage > 1 && text.replays.fromStage(stage),
    ];
  },
  caveat: ({ practice }) => (practice ? text.replays.invulnerable : undefined),
  records,
  daily: {
    options: (day, seed) => [{ seed, ...dailyMix(day), stage: 1, practice: false }],
    describe({ mode = "campaign", difficulty = "normal" }) {
      const { modes, difficulties } = text.shooter;
      return mode === "original" ? [modes[mode]] : [modes[mode], difficulties[difficulty]];
    },
    paint: (surface) => paintPoster(surface),
  },
};
