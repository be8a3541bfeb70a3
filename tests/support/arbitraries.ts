// Options for games of every kind, and ways to play them into all sorts of states.

import fc from "fast-check";
import { createBots, type SnakeGame } from "../../web/engine/index.ts";
import { DIRECTIONS } from "../../web/engine/snake/names.ts";
import { MODE_NAMES, PRESET_NAMES } from "../../web/engine/snake/presets.ts";
import { anyGame, anyTwistedGame, pick } from "./model/games.ts";

const evenly = <Item>(items: readonly Item[]) => fc.noBias(fc.constantFrom(...items));
const side = (most: number) => fc.integer({ min: 5, max: most });

/** Small and crowded, or laid out by a preset and a mode. Ghosts and flips are common, since they bend the most rules. */
export function anySnakeOptions(most: number) {
  const named = fc.record({
    seed: fc.nat(),
    preset: evenly(PRESET_NAMES),
    mode: evenly([undefined, ...MODE_NAMES]),
    width: side(most),
    height: side(most),
    snakes: evenly([1, 1, 2, 5]),
  });
  const extras = [{}, {}, {}, { arena: true }, { specials: ["ghost", "flip"] }, { specials: ["ghost"], arena: true }];
  const layout = fc.oneof({ weight: 3, arbitrary: anyGame(most) }, named, anyTwistedGame);
  return fc.tuple(layout, evenly(extras)).map(([options, extra]) => ({ ...options, ...extra }));
}

export const anyShooterOptions = fc
  .tuple(
    evenly([
      { mode: "original", difficulty: "normal" },
      ...["wide", "upright"].flatMap((field) => [
        { mode: "endless", field },
        ...[1, 2, 3, 4, 5].map((stage) => ({ stage, field })),
      ]),
    ]),
    fc.record({ seed: fc.nat(), difficulty: evenly(["easy", "normal", "hard"]), practice: fc.boolean() }),
  )
  .map(([where, options]) => ({ ...options, ...where }));

/** Plays by bots, but for a random move in about one tick of `calm`. `watch` sees the game after each tick. */
export function roam(game: SnakeGame, ticks: number, choices: number[], calm = 12, watch = () => {}): void {
  using bots = createBots(game, pick(["easy", "medium", "hard"], choices[0]), { seed: choices[0] });
  for (let tick = 0; tick < ticks && game.status === "running"; tick++) {
    const moves = bots.moves();
    const choice = pick(choices, tick) + tick;
    if (choice % calm === 0) moves[choice % moves.length] = (choice >> 4) % DIRECTIONS.length;
    game.run(moves);
    watch();
  }
}
