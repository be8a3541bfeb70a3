// Short sequences of calls never come to a full board or a boss.

import assert from "node:assert/strict";
import fc from "fast-check";
import { createAutopilot, createBots, createShooter, createSnake, playReplay } from "../../web/engine/index.ts";
import { STRENGTHS } from "../../web/engine/snake/bots.ts";
import { findConflict, SIMPLE_SWITCHES } from "../../web/engine/snake/rules.ts";
import { anyGame } from "../support/model/games.ts";
import { fuzz } from "./support/fuzz.ts";
import { among, choice } from "./support/mutate.ts";

/** After each stretch the game moves to a fresh clone by way of a snapshot. Its replay is the twin that never did. */
function playInStretches(first, stretches: number, play: (game, stretch: number) => void) {
  let game = first;
  for (let stretch = 0; stretch < stretches && game.status === "running"; stretch++) {
    const next = game.clone();
    play(game, stretch);
    next.restore(game.snapshot());
    game.dispose();
    game = next;
  }
  const twin = playReplay(game.replay());
  assert.equal(twin.hash(), game.hash());
  const { status } = game;
  for (const each of [game, twin]) each.dispose();
  return status;
}

const side = fc.integer({ min: 2, max: 12 });
const open = fc.record({ preset: fc.constant("classic"), seed: choice, width: side, height: side, wrap: fc.boolean() });
const snakeGames = fc.tuple(fc.oneof(open, anyGame(14)), among([true, false, false]));

fuzz("long games: Snake", { weight: 0.2, reaches: { won: 0.1 } }, snakeGames, ([options, arena], reach) => {
  const status = playInStretches(createSnake({ ...options, arena, record: true }), 8, (game) => {
    const isAlone = game.snakes.length === 1;
    const driver = isAlone ? createAutopilot(game) : createBots(game, "hard", { seed: 1 });
    if (isAlone) driver.run(300);
    else for (let tick = 0; tick < 50; tick++) game.run(driver.moves());
    driver.dispose();
  });
  reach(status);
});

// Bots search far from the head, and the core's assertions catch any step that they take from outside the board.
const twisted = fc.record({
  seed: choice,
  width: fc.integer({ min: 7, max: 14 }),
  height: fc.integer({ min: 7, max: 10 }),
  snakes: fc.integer({ min: 1, max: 4 }),
  switches: fc.subarray([...SIMPLE_SWITCHES.filter((name) => name !== "sprint"), "specials"], { maxLength: 5 }),
  strength: among([...STRENGTHS]),
});

fuzz("long games: bots", { weight: 0.5, reaches: { fed: 0.5 } }, twisted, ({ switches, strength, ...board }, reach) => {
  const options = { ...board, ...Object.fromEntries(switches.map((name) => [name, true])) };
  if (findConflict(options)) return;
  using game = createSnake({ ...options, record: true });
  using bots = createBots(game, strength, { seed: board.seed });
  while (game.status === "running" && game.tick < 300) game.run(bots.moves());
  using twin = playReplay(game.replay());
  assert.equal(twin.hash(), game.hash());
  if (game.snakes.some(({ score }) => score > 0)) reach("fed");
});

const shooterGames = fc.record({
  where: among([{ mode: "endless" }, ...[1, 2, 3, 4, 5].map((stage) => ({ stage }))]),
  difficulty: among(["easy", "normal", "hard"]),
  field: among(["wide", "upright"]),
  practice: among([true, true, false]),
  seed: choice,
  holds: fc.array(choice, { minLength: 50, maxLength: 50 }),
});

fuzz("long games: the shooter", { weight: 0.04, reaches: { boss: 0.2 } }, shooterGames, (input, reach) => {
  const { where, holds, ...options } = input;
  playInStretches(createShooter({ ...where, ...options, record: true }), 30, (game, stretch) => {
    game.run(new Uint8Array(400).map((_, tick) => holds[(7 * stretch + (tick >> 4)) % holds.length] % 128));
    if (game.boss) reach("boss");
  });
});
