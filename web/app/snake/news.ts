// What a screen reader hears of the twists.

import type { SnakeGame } from "../../engine/index.ts";
import { text } from "../language/index.ts";

/** News stays for this many ticks, since it is read out only now and then. */
const NEWS_TICKS = 20;

const latest = new WeakMap<SnakeGame, { readonly tick: number; readonly words: string }>();

/** Call it in each frame. It tells nothing of another snake, which may be in the dark. */
export function twistNews(game: SnakeGame, own = 0): string {
  const told: Partial<Record<string, string>> = text.announce.twists;
  for (const { type, snake } of game.events()) {
    const words = told[type];
    if (words && (snake === own || game.snakes.length === 1)) latest.set(game, { tick: game.tick, words });
  }
  const news = latest.get(game);
  return news && game.tick - news.tick < NEWS_TICKS ? news.words : "";
}
