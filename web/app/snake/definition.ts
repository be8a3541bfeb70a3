import { createSnake, type SnakeOptions } from "../../engine/index.ts";
import { resolve } from "../../engine/snake/options.ts";
import { loadArt, paintStill } from "../../paint/snake/painter.ts";
import type { PageGame } from "../definition.ts";
import { text } from "../language/index.ts";
import type { GameScreens } from "../screens/local-stage.tsx";
import { dailyMixes, dailyRules } from "./daily.ts";
import { describeSnake } from "./describe.ts";
import { records } from "./records.ts";

export const snake: PageGame<SnakeOptions> = {
  loadScreens: async () => (await import("./screens.tsx")).snakeScreens as unknown as GameScreens,
  caption(options) {
    const { name, switches } = describeSnake(options);
    const { width, height } = resolve(options);
    return [text.replays.snake, name, ...switches, text.snake.size(width, height)];
  },
  records,
  daily: {
    options: (day, seed) => dailyMixes(day).map((mix) => ({ seed, ...dailyRules(mix) })),
    describe: (options) => describeSnake(options).switches,
    rule: describeSnake,
    loadArt,
    paint(surface, options) {
      const game = createSnake(options);
      paintStill(surface, game, "standard", text);
      game.dispose();
    },
  },
  openDropped: async (dropped) => (await import("./editor/page.tsx")).openInEditor(dropped),
};
