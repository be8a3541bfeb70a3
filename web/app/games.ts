// The page's games. Shared code looks a game up here, and never names one.

import type { GameKind } from "../engine/game.ts";
import type { PageGame } from "./definition.ts";
import { shooter } from "./shooter/definition.ts";
import { snake } from "./snake/definition.ts";

export type { GameKind };

/** In the order in which the page lists them. */
export const GAMES: Readonly<Record<GameKind, PageGame>> = {
  snake,
  shooter,
};

export const GAME_NAMES = Object.keys(GAMES) as GameKind[];

export function isGameName(name: string): name is GameKind {
  return Object.hasOwn(GAMES, name);
}
