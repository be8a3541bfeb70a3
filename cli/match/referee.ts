// Plays one game of a match, and says how each seat did.

import { cutText } from "../../web/engine/checks.ts";
import { type Cause, createSnake, Move, type SnakeGame, type SnakeOptions } from "../../web/engine/index.ts";
import { withPlayers } from "../../web/engine/replay/players.ts";
import { COMMAND_LIMITS } from "../limits.ts";
import { oneLine } from "../output.ts";
import { createPlayer, type Entrant } from "./entrants.ts";
import type { Answer, Fault, Player, Seat } from "./player.ts";
import type { Fixture } from "./schedule.ts";

export interface Terms {
  readonly entrants: readonly Entrant[];
  /** With `record`, results have replays. */
  readonly options: SnakeOptions;
  /** The cap. */
  readonly ticks: number;
  readonly moveMs: number;
}

export interface ListedFault extends Fault {
  /** The game's tick when it first happened. */
  readonly tick: number;
  /** How often it happened in the game. */
  count: number;
}

export interface SeatResult {
  readonly player: number;
  readonly outcome: "win" | "loss" | "draw";
  /** From 1. Equals share a place. */
  readonly place: number;
  readonly score: number;
  readonly death?: { readonly tick: number; readonly cause: Cause };
  readonly faults: number;
  readonly firstFaults: readonly ListedFault[];
}

export interface GameResult {
  readonly number: number;
  readonly seed: number;
  readonly ticks: number;
  readonly isCapped: boolean;
  readonly hash: string;
  readonly seats: readonly SeatResult[];
  readonly replay?: string;
}

/** A stall is a timeout or a crash, which cost time. After this many in a row, a player sits out the rest of the game. */
const STALLS_A_GAME = 3;
/** If it stalls at the start of the next game too, this referee asks it no more. */
const STALLS_A_TABLE = STALLS_A_GAME + 1;

interface Contestant {
  readonly player: Player;
  /** In a row, across games. */
  stalls: number;
}

/** One snake of the game in play. */
class Side {
  faults = 0;
  readonly firstFaults: ListedFault[] = [];
  death: SeatResult["death"];
  readonly #contestant: Contestant;
  /** It is not told of the game either, since a server that hangs would hold up each start and end. */
  readonly #isAbsent: boolean;
  #sitsOut: boolean;
  #isSkipNoted = false;

  constructor(contestant: Contestant) {
    this.#contestant = contestant;
    this.#isAbsent = contestant.stalls >= STALLS_A_TABLE;
    this.#sitsOut = this.#isAbsent;
  }

  async start(seat: Seat): Promise<void> {
    if (!this.#isAbsent) this.#note(await this.#contestant.player.start(seat), 0);
  }

  async end(tick: number): Promise<void> {
    if (!this.#isAbsent) this.#note(await this.#contestant.player.end(), tick);
  }

  #note(fault: Fault | undefined, tick: number): void {
    if (!fault) return;
    this.faults++;
    const { listedFaults, faultLength } = COMMAND_LIMITS.match;
    const message = oneLine(cutText(fault.message, faultLength));
    const same = this.firstFaults.find((other) => other.message === message && other.place === fault.place);
    if (same) same.count++;
    else if (this.firstFaults.length < listedFaults) this.firstFaults.push({ ...fault, message, tick, count: 1 });
  }

  ask(tick: number): number | Promise<number> {
    if (this.#sitsOut) return this.#skip(tick);
    const answer = this.#contestant.player.move();
    return answer instanceof Promise ? answer.then((given) => this.#take(given, tick)) : this.#take(answer, tick);
  }

  #skip(tick: number): number {
    const message = `sat out the rest of the game, after ${STALLS_A_GAME} or more timeouts or crashes in a row`;
    if (!this.#isSkipNoted) this.#note({ kind: "skipped", message }, tick);
    this.#isSkipNoted = true;
    return Move.none;
  }

  #take(answer: Answer, tick: number): number {
    const fault = typeof answer === "number" ? undefined : answer;
    const contestant = this.#contestant;
    contestant.stalls = fault?.kind === "timeout" || fault?.kind === "crash" ? contestant.stalls + 1 : 0;
    this.#sitsOut = contestant.stalls >= STALLS_A_GAME;
    this.#note(fault, tick);
    return typeof answer === "number" ? answer : Move.none;
  }
}

/** Whether nobody can be knocked out, so that a capped game goes by its scores. */
export function goesByScore({ arena, peaceful }: SnakeOptions): boolean {
  return Boolean(arena || peaceful);
}

/** The winner comes first. The others go by score where that decided the game, and otherwise by how long they lasted. */
function placesOf(game: SnakeGame, sides: readonly Side[]): number[] {
  const { snakes, winner, goal = Infinity } = game;
  const hasSurvivors = snakes.filter(({ alive }) => alive).length > 1;
  const hasEndedOnScores = game.status !== "running" && (hasSurvivors || snakes.some(({ score }) => score >= goal));
  const byScore = hasEndedOnScores || goesByScore(game.options);
  const merits = snakes.map(({ score }, snake) => {
    if (snake === winner) return Infinity;
    return byScore ? score : (sides[snake].death?.tick ?? game.tick + 1);
  });
  return merits.map((merit) => 1 + merits.filter((other) => other > merit).length);
}

function outcomeOf(game: SnakeGame, places: readonly number[], snake: number): SeatResult["outcome"] {
  if (places.length === 1) {
    if (game.status === "won") return "win";
    return game.status === "over" && !game.snakes[0].alive ? "loss" : "draw";
  }
  if (places[snake] > 1) return "loss";
  return places.indexOf(1) === places.lastIndexOf(1) ? "win" : "draw";
}

/** Keeps its players from one game to the next. */
export class Referee {
  readonly #terms: Terms;
  readonly #contestants: readonly Contestant[];

  constructor(terms: Terms) {
    this.#terms = terms;
    this.#contestants = terms.entrants.map((entrant) => ({ player: createPlayer(entrant, terms.moveMs), stalls: 0 }));
  }

  async play({ number, seed, seats, seatSeeds }: Fixture): Promise<GameResult> {
    const { entrants, options } = this.#terms;
    const game = createSnake({ ...options, seed });
    const sides = seats.map((player) => new Side(this.#contestants[player]));
    const names = seats.map((player) => entrants[player].shortName);
    await Promise.all(sides.map((side, snake) => side.start({ game, snake, number, names, seed: seatSeeds[snake] })));
    await this.#playTicks(game, seats, sides);
    await Promise.all(sides.map((side) => side.end(game.tick)));

    const places = placesOf(game, sides);
    const players = seats.map((colour, snake) => ({ name: names[snake], colour }));
    const result = {
      ...{ number, seed, ticks: game.tick, isCapped: game.status === "running", hash: game.hash() },
      seats: sides.map(({ death, faults, firstFaults }, snake) => ({
        ...{ player: seats[snake], outcome: outcomeOf(game, places, snake), place: places[snake] },
        ...{ score: game.snakes[snake].score, death, faults, firstFaults },
      })),
      replay: options.record ? withPlayers(game.replay(), players) : undefined,
    };
    game.dispose();
    return result;
  }

  async #playTicks(game: SnakeGame, seats: readonly number[], sides: readonly Side[]): Promise<void> {
    const { entrants, ticks } = this.#terms;
    const { snakes } = game;
    const moves = new Uint8Array(sides.length);
    // Our bots think on this thread, so they go first, while nobody's clock is running.
    const waits = (snake: number): number => Number(entrants[seats[snake]].kind !== "bot");
    const order = [...sides.keys()].sort((a, b) => waits(a) - waits(b));
    while (game.status === "running" && game.tick < ticks) {
      const pending: Promise<unknown>[] = [];
      for (const snake of order) {
        const move = snakes[snake].alive ? sides[snake].ask(game.tick) : Move.none;
        if (typeof move === "number") moves[snake] = move;
        else pending.push(move.then((given) => moves.fill(given, snake, snake + 1)));
      }
      if (pending.length > 0) await Promise.all(pending);
      game.step(moves);
      for (const [snake, side] of sides.entries()) {
        const { cause } = snakes[snake];
        side.death = cause && (side.death ?? { tick: game.tick, cause });
      }
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#contestants.map(({ player }) => player.close()));
  }
}
