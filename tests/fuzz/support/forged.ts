// Puts a forged snapshot to a game that lies between two others, and works the game hard if it is taken.

import assert from "node:assert/strict";
import { createAutopilot, createShooter, createSnake } from "../../../web/engine/index.ts";
import { DIRECTIONS } from "../../../web/engine/snake/names.ts";
import { fidget } from "../../engine/shooter/scene.ts";
import { roam } from "../../support/arbitraries.ts";
import { UNSOUND } from "../../support/snapshots.ts";
import { attempt, isRefusal } from "./fuzz.ts";

const equalBytes = (a: Uint8Array, b: Uint8Array) => Buffer.compare(a, b) === 0;

/** No name is missing and no number is odd. */
function checkWhole(items: object[]): void {
  for (const item of items) {
    assert(item !== undefined);
    for (const value of Object.values(item)) {
      assert(value !== undefined && (typeof value !== "number" || Number.isFinite(value)), JSON.stringify(item));
    }
  }
}

function readSnake(game): void {
  const { width, height, snakes, status, tickMs } = game;
  const kinds = Array.from({ length: width * height }, (_, i) => game.cell(i % width, Math.floor(i / width)));
  const cellsOf = (kind: string) => kinds.flatMap((each, i) => (each === kind ? [i] : []));
  const indices = (points) => [...new Set<number>(points.map(({ x, y }) => y * width + x))].sort((a, b) => a - b);
  const bodies = snakes.map((snake) => snake.body());
  checkWhole([kinds, { status, tickMs }, ...game.events(), ...game.food(), ...game.effects()]);
  assert.deepEqual(indices(game.food()), cellsOf("food"));
  assert.deepEqual(indices(game.portals().flat()), cellsOf("portal"));
  assert.deepEqual(indices(bodies.flat()), cellsOf("snake"));
  for (const [index, { direction, head }] of snakes.entries()) {
    assert(DIRECTIONS.includes(direction) && game.cell(head.x, head.y));
    for (const { x, y } of bodies[index]) assert.equal(game.owner(x, y), index);
    game.safeMoves(index);
  }
  for (const { snake = 0 } of [...game.events(), { snake: game.winner }]) assert(snakes[snake]);
  assert.equal(String(game).length, (width + 1) * height - 1);
}

function readShooter(game): void {
  const { status, act, player, boss = {}, stage } = game;
  checkWhole([
    { status, act },
    player,
    boss,
    ...game.enemies(),
    ...game.bullets(),
    ...game.pickups(),
    ...game.events(),
  ]);
  assert(stage >= 1 && stage <= 5 && player.lives <= 9 && player.bombs <= 6 && player.weapon <= 5);
  assert.doesNotMatch(String(game), /undefined/);
}

function playSnake(game, ticks: number, choices: number[], check: () => void): void {
  using stepped = game.clone();
  using ran = game.clone();
  using piloted = game.clone();
  const lanes = game.snakes.length;
  const moves: number[] = [];
  using pilot = createAutopilot(stepped);
  for (let tick = 0; tick < ticks / 8; tick++) {
    checkWhole(pilot.path());
    const directions = game.snakes.map((_, index) => (index ? stepped.safeMoves(index)[0] : pilot.next()) ?? "up");
    moves.push(...directions.map((direction) => DIRECTIONS.indexOf(direction)));
    stepped.step(directions);
  }
  ran.run(Uint8Array.from(moves));
  assert.equal(ran.hash(), stepped.hash());
  if (lanes === 1) {
    using dashing = createAutopilot(piloted);
    dashing.run(ticks / 2);
  }
  for (const each of [stepped, piloted]) ran.restore(each.snapshot());
  roam(game, ticks, choices, 30, check);
}

function playShooter(game, ticks: number, choices: number[], check: () => void): void {
  for (const buttons of fidget(4 * ticks, choices[0])) {
    game.step(buttons);
    if (game.tick % 16 === 0) check();
  }
}

export const SNAKE = {
  create: createSnake,
  read: readSnake,
  play: playSnake,
  advance: (game, choices: number[]) => roam(game, choices[1] % 60, choices, 40),
};

export const SHOOTER = {
  create: createShooter,
  read: readShooter,
  play: playShooter,
  advance: (game, choices: number[]) => game.run(fidget(choices[1] % 7000, choices[0])),
};

export class Trial {
  readonly #kind;
  readonly #games;
  readonly #first: Uint8Array;
  readonly #choices: number[];
  /** Of the game after some play. */
  readonly snapshot: Uint8Array;

  constructor(kind: typeof SNAKE | typeof SHOOTER, options, choices: number[]) {
    this.#kind = kind;
    this.#choices = choices;
    this.#games = [0, 1, 2].map(() => kind.create(options));
    this.#first = this.game.snapshot();
    kind.advance(this.game, choices);
    this.snapshot = this.game.snapshot();
  }

  get game() {
    return this.#games[1];
  }

  /** Whether the game took it. It is then played for about `ticks`. */
  offer(forged: Uint8Array, ticks: number): boolean {
    const { game } = this;
    const outcome = attempt(() => game.restore(forged));
    if (isRefusal(outcome)) {
      assert(outcome.message.includes(UNSOUND), outcome.message);
      assert(equalBytes(game.snapshot(), this.snapshot));
    } else {
      assert(equalBytes(game.snapshot(), forged));
      using copy = game.clone();
      assert.equal(copy.hash(), game.hash());
      this.#kind.read(game);
      this.#kind.play(game, ticks, this.#choices, () => copy.restore(game.snapshot()));
      this.#kind.read(game);
      game.reset(this.#games[0].seed);
      assert(equalBytes(game.snapshot(), this.#first));
      game.restore(this.snapshot);
    }
    for (const neighbour of [this.#games[0], this.#games[2]]) assert(equalBytes(neighbour.snapshot(), this.#first));
    return !isRefusal(outcome);
  }

  [Symbol.dispose](): void {
    for (const game of this.#games) game.dispose();
  }
}
