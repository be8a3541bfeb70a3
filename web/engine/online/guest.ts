// A room as one page knows it. It has no socket, timer or screen of its own, so it runs in Node as it does there.

import type { Direction } from "../index.ts";
import { Prediction, type Watcher } from "./prediction.ts";
import type { ClientMessage, Entrant, FromServer, Member, ServerMessage } from "./protocol.ts";
import { FIRST_RULES, isSameRules, type Rules } from "./rules.ts";
import { Timing } from "./timing.ts";

/** During the countdown a player may change their mind, so the first turn is held back until this long is left. */
const LAST_CALL_MS = 200;

export interface Round extends Pick<FromServer<"round">, "round" | "number" | "entrants"> {
  readonly rules: Rules;
  /** The snake that this page steers. */
  readonly own: number | undefined;
  readonly prediction: Prediction;
  /** The match as this round left it, whatever becomes of the room. */
  standing?: Standing;
}

interface Standing {
  /** By snake. A player who has left has none. */
  readonly wins: readonly (number | undefined)[];
  readonly decided: boolean;
  /** A bot won in a player's place. */
  readonly standIn: boolean;
}

export class Guest {
  welcome: FromServer<"welcome"> | undefined;
  room: FromServer<"room"> | undefined;
  rules: Rules = FIRST_RULES;
  /** The round under way, or the last one. */
  round: Round | undefined;
  /** The server's time that the last frame showed. */
  time = Number.NEGATIVE_INFINITY;
  /** The turn that will open the round. */
  firstTurn: Direction | undefined;
  readonly send: (message: ClientMessage) => void;
  readonly #now: () => number;
  #timing = new Timing();
  #awaitsRound = false;

  constructor(send: (message: ClientMessage) => void, now: () => number) {
    this.send = send;
    this.#now = now;
  }

  get me(): Member | undefined {
    return this.room?.members.find(({ id }) => id === this.welcome?.you);
  }

  /** Nothing for a round that this page only watched. */
  ownSnakeAmong(entrants: readonly Entrant[]): number | undefined {
    const place = entrants.findIndex(({ member }) => member !== undefined && member === this.welcome?.you);
    return place < 0 ? undefined : place;
  }

  get isHost(): boolean {
    return this.room !== undefined && this.room.host === this.welcome?.you;
  }

  get pingMs(): number | undefined {
    return this.#timing.pingMs;
  }

  /** Until the round's first tick, once the server's clock is known. */
  get countdownMs(): number | undefined {
    const prediction = this.round?.prediction;
    const left = prediction?.game.tick === 0 ? prediction.next - this.time : 0;
    return left > 0 && Number.isFinite(left) ? left : undefined;
  }

  ping(): void {
    this.send({ type: "ping", sent: this.#now() });
  }

  receive(message: ServerMessage): void {
    if (message.type === "tick") this.#confirm(message);
    else if (message.type === "turned") this.round?.prediction.expect(message);
    else if (message.type === "pong") this.#timing.add(message.sent, message.received, this.#now());
    else if (message.type === "room") this.room = message;
    else if (message.type === "rules") this.#adopt(message.rules);
    else if (message.type === "round") this.#begin(message);
    else if (message.type === "welcome") this.#enter(message);
    if (message.type === "room" || message.type === "round") this.#noteStanding();
  }

  /** New rules begin a new match, and the last round is no part of it. */
  #adopt(rules: Rules): void {
    if (isSameRules(rules, this.rules)) return;
    this.rules = rules;
    this.dispose();
  }

  #noteStanding(): void {
    const { round, room } = this;
    const result = room?.results.find((each) => each.round === round?.round);
    if (!round || round.standing || !room || !result) return;
    const wins = round.entrants.map(({ member, bot }) =>
      bot === undefined ? room.members.find(({ id }) => id === member)?.wins : room.bots[bot]?.wins,
    );
    round.standing = { wins, decided: room.decided, standIn: result.standIn ?? false };
  }

  /** It may be another server, with another clock, that knows nothing of the round. One that does sends it again. */
  #enter(welcome: FromServer<"welcome">): void {
    if (welcome.token !== this.welcome?.token || !this.round?.standing) this.dispose();
    this.welcome = welcome;
    this.time = Number.NEGATIVE_INFINITY;
    this.#timing = new Timing();
  }

  #begin(message: FromServer<"round">): void {
    const { round, number, entrants } = message;
    const own = this.ownSnakeAmong(entrants);
    const prediction = new Prediction(message, own);
    this.dispose();
    this.round = { round, number, rules: this.rules, entrants, own, prediction };
    this.firstTurn = undefined;
    this.#awaitsRound = false;
    this.#timing.leap();
  }

  #confirm(tick: FromServer<"tick">): void {
    if (this.#awaitsRound || this.round?.prediction.confirm(tick)) return;
    this.#awaitsRound = true;
    this.send({ type: "resync" });
  }

  /** Says whether the turn changes anything. */
  turn(direction: Direction): boolean {
    const { round } = this;
    if (round?.own === undefined) return false;
    const { game } = round.prediction;
    // Some starts lie beside a wall, and an eager key should not end the round.
    if (game.tick === 0 && !round.prediction.queuedTurn(round.own) && !game.safeMoves(round.own).includes(direction))
      return false;
    if ((this.countdownMs ?? 0) > LAST_CALL_MS) {
      this.firstTurn = direction;
      return true;
    }
    const tick = round.prediction.turn(direction);
    if (tick !== undefined) this.send({ type: "turn", round: round.round, tick, direction });
    return tick !== undefined;
  }

  /** Once a frame. */
  advance(watcher: Watcher): void {
    const { round, firstTurn } = this;
    if (!round || !this.#timing.isKnown) return;
    const { prediction, own } = round;
    this.time = this.#timing.frame(this.#now(), own !== undefined && prediction.confirmed.snakes[own].alive);
    if (firstTurn && (this.countdownMs ?? 0) <= LAST_CALL_MS) {
      this.firstTurn = undefined;
      this.turn(firstTurn);
    }
    prediction.advance(this.time, watcher);
  }

  dispose(): void {
    this.round?.prediction.dispose();
    this.round = undefined;
  }
}
