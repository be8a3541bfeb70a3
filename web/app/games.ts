// The page's games. Shared code looks a game up here, and never names one.

import type { GameName } from "../engine/replay/limits.ts";
import type { GameDefinition } from "./definition.ts";
import { shooter } from "./shooter/definition.ts";
import { snake } from "./snake/definition.ts";

export type { GameName };

/** In the order in which the page lists them. */
export const GAMES: Readonly<Record<GameName, GameDefinition>> = {
  snake,
  shooter,
};

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export function isGameName(name: string): name is GameName {
  return Object.hasOwn(GAMES, name);
}
