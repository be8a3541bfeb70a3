// Games in mid-play, for measuring their frames at a phone's size.

import { text } from "../../app/language/index.ts";
import {
  Button,
  createBots,
  createShooter,
  createSnake,
  type Game,
  type ShooterEvent,
  type ShooterOptions,
  type SnakeEvent,
} from "../../engine/index.ts";
import type { Painter } from "../../paint/painter.ts";
import { ShooterPainter } from "../../paint/shooter/painter.ts";
import { SnakePainter } from "../../paint/snake/painter.ts";

/** The largest that Play opens on an upright phone. */
const BOARD = { width: 13, height: 25 };
const SNAKE_LENGTH = 60;
/** By then the boss has come in and filled the field. */
const TICKS_INTO_FIGHT = 600;

export const MEASURED_GAME_MS = 4000;
export const LOOK = { words: text, preferences: { reducedMotion: false, highContrast: false } };

export interface Scene<Event> {
  readonly game: Game & { events(): readonly Event[] };
  readonly painter: Painter<Event>;
  step(): void;
  dispose(): void;
}

/** A bot plays, with a long snake. */
export function standard(): Scene<SnakeEvent> {
  const game = createSnake({ seed: 1, ...BOARD });
  const bots = createBots(game, "hard", { seed: 1 });
  const step = (): void => void game.run(bots.moves());
  while (game.status === "running" && game.snakes[0].length < SNAKE_LENGTH) step();
  const painter = new SnakePainter(game, LOOK);
  function dispose(): void {
    for (const part of [painter, bots, game]) part.dispose();
  }
  return { game, painter, step, dispose };
}

/** The last boss on Hard, against a ship that fires all the time and cannot die. */
export function bossFight(field: ShooterOptions["field"]): Scene<ShooterEvent> {
  const game = createShooter({ seed: 1, field, difficulty: "hard", stage: 5, practice: true });
  const step = (): void => void game.step(Button.fire);
  while (game.act !== "boss") step();
  for (let tick = 0; tick < TICKS_INTO_FIGHT; tick++) step();
  const painter = new ShooterPainter(game, { ...LOOK, bombKey: () => "", touch: () => true });
  function dispose(): void {
    for (const part of [painter, game]) part.dispose();
  }
  return { game, painter, step, dispose };
}
