// One round: the game, who steers each snake, and when each tick is due.

import { randomSeed } from "../../web/engine/checks.ts";
import { type Bots, createBots, Move, type SnakeGame, type Strength } from "../../web/engine/index.ts";
import { FURTHEST_TICKS, MOST_SNAKES, MOST_WAITING_TURNS } from "../../web/engine/online/limits.ts";
import type { Entrant, FromClient, FromServer } from "../../web/engine/online/protocol.ts";
import { createRound, type Rules, writeMoves } from "../../web/engine/online/rules.ts";
import type { Limits } from "./limits.ts";
import type { Person } from "./person.ts";

const TICKS_PER_HASH = 8;
/** How many times as fast a round goes once only bots are left in it. */
const HURRY = 8;
/** Whatever the rules say of bots, so that leaving is neither a loss nor a gain. */
const STAND_IN: Strength = "medium";

export function botsBeside(players: number, { bots }: Rules): number {
  return Math.min(bots, MOST_SNAKES - players);
}

export class Round {
  readonly game: SnakeGame;
  /** The first snakes are theirs, and the rest are bots'. */
  readonly people: readonly Person[];
  readonly #limits: Limits;
  readonly #start: Omit<FromServer<"round">, "moves" | "next">;
  readonly #turns: FromClient<"turn">[][];
  #moves = "";
  #due: number;
  #bots: Bots | undefined;
  #planned: Uint8Array | undefined;
  /** A bit for each person whom `#bots` stands in for. */
  #absent: number | undefined;

  /** Throws an `OuroError` if the level cannot take so many snakes. */
  constructor(round: number, number: number, rules: Rules, people: readonly Person[], limits: Limits) {
    const entrants: Entrant[] = [
      ...people.map(({ id, name }) => ({ member: id, name })),
      ...Array.from({ length: botsBeside(people.length, rules) }, (_, bot) => ({ bot, name: "" })),
    ];
    const seed = randomSeed();
    this.game = createRound(rules, entrants.length, seed);
    this.people = [...people];
    this.#limits = limits;
    this.#start = { type: "round", round, number, rules, seed, entrants };
    this.#turns = people.map(() => []);
    this.#due = performance.now() + limits.countdownMs;
  }

  /** When the next tick is to be played. */
  get due(): number {
    return this.#due;
  }

  /** Whether a snake that is alive has a player who is connected and still waited for. */
  get isSteered(): boolean {
    const now = performance.now();
    return this.people.some((person, snake) => person.client && this.#matters(snake, now));
  }

  #matters(snake: number, now: number): boolean {
    return this.people[snake].isWaitedFor(now, this.#limits.waitedForMs) && this.game.snakes[snake].alive;
  }

  /** The whole round so far. */
  get message(): FromServer<"round"> {
    return { ...this.#start, moves: this.#moves, next: this.#due };
  }

  /** Returns word of the turn for the other players, or what is wrong with it if the client should have known. */
  steer(person: Person, turn: FromClient<"turn">): FromServer<"turned"> | string | undefined {
    const snake = this.people.indexOf(person);
    const waiting = this.#turns[snake];
    if (turn.round !== this.#start.round || person.presence !== "here") return;
    if (!waiting) return "you have no snake in this round";
    if (turn.tick > this.game.tick + FURTHEST_TICKS) return `a turn is at most ${FURTHEST_TICKS} ticks ahead`;
    if (waiting.length === MOST_WAITING_TURNS) return `at most ${MOST_WAITING_TURNS} turns can wait`;
    waiting.push(turn);
    return { type: "turned", snake, tick: turn.tick, direction: turn.direction };
  }

  forgetTurnsOf(person: Person): void {
    this.#turns[this.people.indexOf(person)]?.splice(0);
  }

  play(now: number): FromServer<"tick"> {
    const { game } = this;
    const tick = game.tick + 1;
    const commands = this.#plan() ?? new Uint8Array(game.snakes.length).fill(Move.none);
    this.#planned = undefined;
    this.#turns.forEach((waiting, snake) => {
      const first = waiting.findIndex((turn) => turn.tick <= tick);
      if (first >= 0) commands[snake] = Move[waiting.splice(first, 1)[0].direction];
    });
    game.run(commands);
    const moves = writeMoves(commands);
    this.#moves += moves;
    this.#schedule(now);
    const hash = tick % TICKS_PER_HASH === 0 || game.status !== "running" ? game.hash() : undefined;
    const planned = game.status === "running" ? this.#plan() : undefined;
    return { type: "tick", tick, moves, next: this.#due, hash, planned: planned && writeMoves(planned) };
  }

  #schedule(now: number): void {
    const matters = this.people.some((_, snake) => this.#matters(snake, now));
    const lasts = this.game.tickMs / this.#limits.speed / (matters ? 1 : HURRY);
    // After a stall the schedule shifts: nobody could steer through a rush of ticks.
    const hasStalled = now - this.#due > lasts;
    this.#due = (hasStalled ? now : this.#due) + lasts;
  }

  /** The bots' next moves, if there are bots. They are chosen once, unless someone comes or goes meanwhile. */
  #plan(): Uint8Array | undefined {
    const absent = this.people.reduce((bits, { presence }, snake) => bits | (Number(presence !== "here") << snake), 0);
    const { entrants, rules } = this.#start;
    if (absent !== this.#absent) {
      this.#absent = absent;
      const strengths = entrants.map(({ member }, snake) => {
        if (member === undefined) return rules.strength;
        return absent & (1 << snake) ? STAND_IN : undefined;
      });
      this.#planned = undefined;
      this.#bots?.dispose();
      this.#bots = strengths.some(Boolean) ? createBots(this.game, strengths) : undefined;
    }
    this.#planned ??= this.#bots?.moves();
    return this.#planned;
  }

  dispose(): void {
    this.#bots?.dispose();
    this.game.dispose();
  }
}
