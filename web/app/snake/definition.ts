import { createSnake, type SnakeOptions } from "../../engine/index.ts";
import { captionSwitches } from "../../engine/snake/presets.ts";
import type { Switch } from "../../engine/snake/rules.ts";
import { paintStill } from "../../paint/snake/painter.ts";
import type { GameDefinition } from "../definition.ts";
import { text } from "../language/index.ts";
import { records } from "./records.ts";

/** The length shares no factor with seven, so no weekday always has the same mix. */
const DAILY_MIXES: readonly (readonly Switch[])[] = [
  ["specials", "portals"],
  ["wrap", "walls"],
  ["specials", "obstacles", "sprint"],
  ["wrap", "portals"],
  ["specials", "walls"],
  ["wrap", "obstacles"],
  ["specials", "portals", "sprint"],
  ["obstacles", "walls"],
  ["specials", "wrap", "obstacles"],
  ["walls", "portals"],
  ["specials", "wrap", "sprint"],
];

function dailyMix(day: number): readonly Switch[] {
  return DAILY_MIXES.at(day % DAILY_MIXES.length) as Switch[];
}

export const snake: GameDefinition<SnakeOptions> = {
  caption(options) {
    const { preset = "standard", mode, level, arena, width, height } = options;
    const { names, switches } = text.snakeModes;
    const kind = level ? level.name || text.levelPlay.unnamed : arena && text.rivals.arena;
    return [
      text.replays.snake,
      kind || ((preset !== "standard" || !mode) && text.snake.presets[preset]),
      mode && names[mode],
      ...captionSwitches(options).map((name) => switches[name]),
      width !== undefined && height !== undefined && text.snake.size(width, height),
    ];
  },
  records,
  daily: {
    options(day, seed) {
      const switches = dailyMix(day);
      const rules = Object.fromEntries(switches.map((name) => [name, true]));
      return { seed, width: 19, height: 17, tickMs: 130, food: switches.includes("sprint") ? 5 : 2, ...rules };
    },
    describe: (day) => dailyMix(day).map((name) => text.snakeModes.switches[name]),
    paint(surface, options) {
      const game = createSnake(options);
      paintStill(surface, game, "standard", text);
      game.dispose();
    },
  },
  openDropped: async (dropped) => (await import("./editor/page.tsx")).openInEditor(dropped),
};
