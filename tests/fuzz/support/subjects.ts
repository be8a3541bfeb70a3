// A game under test, and beside it a twin that is only ever made afresh and stepped with good commands.

import assert from "node:assert/strict";
import { createShooter, createSnake, playReplay } from "../../../web/engine/index.ts";
import { DIRECTIONS } from "../../../web/engine/snake/names.ts";

/** All that a game is, besides its options. A command is a tick's bytes for Snake, and `step`'s arguments otherwise. */
interface History {
  readonly seed: number;
  readonly commands: number[][];
}

export class Subject {
  readonly isSnake: boolean;
  readonly options;
  readonly game;
  twin;
  history: History;
  isDisposed = false;
  /** How many look-aheads it is in. */
  depth = 0;

  constructor(isSnake: boolean, options, game, history: History = { seed: game.seed, commands: [] }) {
    this.isSnake = isSnake;
    this.options = options;
    this.game = game;
    this.become(history);
  }

  /** Of a clone or a snapshot that is made now. */
  get optionsOfCopy() {
    return this.depth > 0 ? { ...this.options, record: false } : this.options;
  }

  /** The game was reset or restored. */
  become({ seed, commands }: History): void {
    this.twin?.dispose();
    this.twin = (this.isSnake ? createSnake : createShooter)({ ...this.options, seed, record: false });
    this.history = { seed, commands: [] };
    this.follow(commands);
  }

  /** The game was given these. */
  follow(commands: number[][]): void {
    for (const command of commands) {
      if (this.isSnake) this.twin.step(command.map((move) => DIRECTIONS[move]));
      else this.twin.step(...command);
    }
    this.history = { ...this.history, commands: [...this.history.commands, ...commands] };
  }

  checkHash(): void {
    if (!this.isDisposed) assert.equal(this.game.hash(), this.twin.hash());
  }

  /** Through every reader that a game has. */
  checkAll(): void {
    const { game, twin } = this;
    const view = this.isSnake ? viewOfSnake : viewOfShooter;
    assert.deepEqual(view(game), view(twin));
    if (!this.optionsOfCopy.record) return;
    const replayed = playReplay(game.replay());
    assert.equal(replayed.hash(), twin.hash());
    replayed.dispose();
  }

  dispose(): void {
    this.game.dispose();
    this.twin.dispose();
    this.isDisposed = true;
  }
}

function viewOfSnake(game) {
  const snakes = game.snakes.map((snake, index) => [snake.body(), game.safeMoves(index)]);
  return [
    JSON.stringify(game),
    String(game),
    game.food(),
    game.pieces(),
    game.portals(),
    game.events(),
    game.tickMs,
    snakes,
  ];
}

function viewOfShooter(game) {
  return [String(game), game.player, game.boss, game.enemies(), game.bullets(), game.pickups(), game.events()];
}
