// The list of games. Shared code looks a game up here by its kind, and never names one.

import type { GameDefinition } from "./core-game.ts";
import type { GameKind } from "./game.ts";
import { SHOOTER } from "./shooter/definition.ts";
import type { ShooterGame } from "./shooter/types.ts";
import { SNAKE } from "./snake/definition.ts";
import type { SnakeGame } from "./snake/types.ts";

export type AnyGame = SnakeGame | ShooterGame;

export const GAMES: Readonly<Record<GameKind, GameDefinition<AnyGame>>> = { snake: SNAKE, shooter: SHOOTER };

export function isGameKind(name: string): name is GameKind {
  return Object.hasOwn(GAMES, name);
}
