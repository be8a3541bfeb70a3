// A round is one game, with who steers each snake and when each tick is due. A match is a series of rounds.

import { randomSeed } from "../../web/engine/checks.ts";
import { type Bots, createBots, createSnake, Move, type SnakeGame, type Strength } from "../../web/engine/index.ts";
import { LIMITS } from "../../web/engine/limits.ts";
import type { Entrant, FromClient, FromServer, Result } from "../../web/engine/online/protocol.ts";
import { optionsOf, type Rules, writeMoves } from "../../web/engine/online/rules.ts";
import type { Limits } from "./limits.ts";
import type { Participant } from "./roster.ts";

const TICKS_PER_HASH = 8;
/** How many times as fast a round goes once only bots are left in it. */
const BOTS_ONLY_SPEED = 8;
/** Whatever the rules say of bots, so that leaving is neither a loss nor a gain. */
const STAND_IN_STRENGTH: Strength = "medium";

interface Setup {
  readonly round: number;
  readonly number: number;
  readonly rules: Rules;
  readonly rotation: number;
  /** One for each bot. */
  readonly botColours: readonly number[];
}

export class Round {
  readonly game: SnakeGame;
  /** The first snakes are theirs, and the rest are bots'. */
  readonly participants: readonly Participant[];
  readonly rules: Rules;
  readonly #limits: Limits;
  readonly #start: Omit<FromServer<"round">, "moves" | "next">;
  readonly #turns: FromClient<"turn">[][];
  #moves = "";
  #due: number;
  #bots: Bots | undefined;
  #planned: Uint8Array | undefined;
  /** A bit for each participant whom `#bots` stands in for. */
  #absent: number | undefined;

  /** Throws an `OuroError` if the level cannot take so many snakes. */
  constructor(
    { round, number, rules, rotation, botColours }: Setup,
    participants: readonly Participant[],
    limits: Limits,
  ) {
    const entrants: Entrant[] = [
      ...participants.map(({ id, name, colour = 0 }) => ({ member: id, name, colour })),
      ...botColours.map((colour, bot) => ({ bot, name: "", colour })),
    ];
    const options = { ...optionsOf(rules, entrants.length, rotation), seed: randomSeed() };
    this.game = createSnake({ ...options, record: true });
    this.rules = rules;
    this.participants = [...participants];
    this.#limits = limits;
    this.#start = { type: "round", round, number, options, entrants };
    this.#turns = participants.map(() => []);
    this.#due = performance.now() + limits.countdownMs;
  }

  /** When the next tick is to be played. */
  get due(): number {
    return this.#due;
  }

  /** Whether a snake that is alive has a player who is connected and still waited for. */
  get isSteered(): boolean {
    const now = performance.now();
    return this.participants.some((participant, snake) => participant.client && this.#hasActivePlayer(snake, now));
  }

  #hasActivePlayer(snake: number, now: number): boolean {
    return this.participants[snake].isWaitedFor(now, this.#limits.waitedForMs) && this.game.snakes[snake].alive;
  }

  /** The whole round so far. */
  get message(): FromServer<"round"> {
    return { ...this.#start, moves: this.#moves, next: this.#due };
  }

  /** Returns the message for the other players, a reason to refuse the turn, or nothing if it is merely stale. */
  steer(participant: Participant, turn: FromClient<"turn">): FromServer<"turned"> | string | undefined {
    const snake = this.participants.indexOf(participant);
    const waiting = this.#turns[snake];
    if (turn.round !== this.#start.round || participant.presence !== "here") return;
    if (!waiting) return "you have no snake in this round";
    if (turn.tick > this.game.tick + LIMITS.room.ticksAhead)
      return `a turn is at most ${LIMITS.room.ticksAhead} ticks ahead`;
    if (waiting.length === LIMITS.room.waitingTurns) return `at most ${LIMITS.room.waitingTurns} turns can wait`;
    waiting.push(turn);
    return { type: "turned", snake, tick: turn.tick, direction: turn.direction };
  }

  forgetTurnsOf(participant: Participant): void {
    this.#turns[this.participants.indexOf(participant)]?.splice(0);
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
    const hasActivePlayer = this.participants.some((_, snake) => this.#hasActivePlayer(snake, now));
    const lasts = this.game.tickMs / this.#limits.speed / (hasActivePlayer ? 1 : BOTS_ONLY_SPEED);
    // After a stall the schedule shifts: nobody could steer through a rush of ticks.
    const hasStalled = now - this.#due > lasts;
    this.#due = (hasStalled ? now : this.#due) + lasts;
  }

  /** The bots' next moves, if there are bots. They are chosen once, unless someone comes or goes meanwhile. */
  #plan(): Uint8Array | undefined {
    const absent = this.participants.reduce(
      (bits, { presence }, snake) => bits | (Number(presence !== "here") << snake),
      0,
    );
    if (absent !== this.#absent) {
      this.#absent = absent;
      const strengths = this.#start.entrants.map(({ member }, snake) => {
        if (member === undefined) return this.rules.strength;
        return absent & (1 << snake) ? STAND_IN_STRENGTH : undefined;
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

/** The rounds played under one set of rules. Players' wins are kept in `Participant`. */
export class Match {
  readonly botWins: number[] = new Array(LIMITS.room.snakes).fill(0);
  decided = false;
  lastRound: FromServer<"round"> | undefined;
  /** How far the starts have moved round the seats. It begins anywhere, since a match may be short. */
  rotation = randomSeed();
  readonly #kept: { readonly result: Result; readonly replay: FromServer<"replay"> }[] = [];

  get results(): Result[] {
    return this.#kept.map(({ result }) => result);
  }

  get nextNumber(): number {
    return (this.lastRound?.number ?? 0) + 1;
  }

  add({ game, participants, rules, message }: Round): void {
    const { round, number, entrants } = message;
    const result: Result = { round, number };
    const snake = game.winner;
    if (snake !== undefined) {
      const player = participants.at(snake);
      if (player && player.presence !== "here") result.standIn = true;
      else {
        result.winner = entrants[snake];
        this.decided = (player ? ++player.wins : ++this.botWins[snake - participants.length]) >= rules.target;
      }
    }
    this.#kept.push({ result, replay: { type: "replay", round, replay: game.replay(), entrants } });
    if (this.#kept.length > LIMITS.room.keptRounds) this.#kept.shift();
    this.lastRound = message;
    this.rotation++;
  }

  replayOf(round: number): FromServer<"replay"> | undefined {
    return this.#kept.find(({ result }) => result.round === round)?.replay;
  }
}
