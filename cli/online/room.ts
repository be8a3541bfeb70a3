// One room: it starts and ends rounds as people come and go, and broadcasts each change.

import { randomUUID } from "node:crypto";
import { createSnake, OuroError } from "../../web/engine/index.ts";
import { type FromClient, type FromServer, isUnderWay, type ServerMessage } from "../../web/engine/online/protocol.ts";
import { botsBeside, FIRST_RULES, isSameRules, optionsOf, type Rules } from "../../web/engine/online/rules.ts";
import { CloseCode, encode, frameOf } from "./client.ts";
import type { Settings } from "./limits.ts";
import { type Participant, Roster } from "./roster.ts";
import { Match, Round } from "./round.ts";
import { type Overload, type Scheduler, Timer } from "./scheduler.ts";

export class Room {
  readonly instance = randomUUID();
  readonly roster: Roster;
  readonly overload: Overload;
  rules = FIRST_RULES;
  match = new Match();
  round: Round | undefined;
  /** The address that opened the room. The room's costly jobs are queued under it. */
  readonly #address: string;
  readonly #settings: Settings;
  readonly #scheduler: Scheduler;
  readonly #onClosed: () => void;
  readonly #tickTimer = this.#createTimer(() =>
    this.round?.isSteered ? this.#tick() : this.#later(() => this.#tick()),
  );
  readonly #deadlineTimer = this.#createTimer(() => this.update());
  readonly #announceTimer = this.#createTimer(() => this.announce());
  #announcedAt = -Infinity;
  #retryAt = -Infinity;
  #emptySince: number | undefined;
  /** Who opened the room, for as long as its host from before a restart may still take it back. */
  #standIn: "guest" | "newcomer" | undefined;
  readonly #openedAt = performance.now();
  #roundsBegun = 0;
  #isStarting = false;
  #isClosed = false;

  constructor(address: string, settings: Settings, scheduler: Scheduler, overload: Overload, onClosed: () => void) {
    this.#address = address;
    this.#scheduler = scheduler;
    this.overload = overload;
    this.roster = new Roster(settings);
    this.#settings = settings;
    this.#onClosed = onClosed;
  }

  #createTimer(action: () => void): Timer {
    return new Timer(action, (error) => this.#fail(error));
  }

  /** For work that is costly, and that no player needs on time. */
  #later(job: () => void): void {
    this.#scheduler.enqueue(this.#address, () => {
      if (!this.#isClosed) this.guard(job);
    });
  }

  /** Returns nothing if the room is full. */
  admit(hello: FromClient<"hello">): Participant | undefined {
    const isOpening = this.#roundsBegun === 0 && !this.roster.host;
    const participant = this.roster.admit(hello);
    if (participant && hello.wasHost && this.#awaitsHost) {
      this.#standIn = undefined;
      this.roster.host = participant;
    } else if (participant && isOpening && !hello.wasHost) {
      this.#standIn = hello.wasHost === false ? "guest" : "newcomer";
    }
    return participant;
  }

  /** A newcomer soon makes the room their own: by choosing rules, or by being there for a while. */
  get #awaitsHost(): boolean {
    if (this.#standIn !== "newcomer") return this.#standIn === "guest";
    return this.rules === FIRST_RULES && performance.now() < this.#openedAt + this.#settings.seatKeptMs;
  }

  /** Call after any change. Drops expired members, announces the room, and starts a round if all are ready. */
  update(): void {
    if (this.#isClosed) return;
    const { roster } = this;
    const now = performance.now();
    roster.prune(now, this.round?.participants ?? []);
    const closesAt = this.#closingTime(now);
    if (now >= closesAt) {
      this.close(CloseCode.goingAway);
      return;
    }
    const mayStart = now >= this.#retryAt;
    this.#deadlineTimer.setFor(Math.min(roster.nextDeadline(now), closesAt, mayStart ? Infinity : this.#retryAt));
    if (!this.#announceTimer.isSet) this.#announceTimer.setFor(this.#announcedAt + this.#settings.roomNewsMs);
    if (mayStart && !this.round && !this.#isStarting && roster.isReady(now)) {
      this.#isStarting = true;
      this.#later(() => this.#startRound());
    }
  }

  /** A room without members stays for a while, if it has something that one of them may come back for. */
  #closingTime(now: number): number {
    const { roster, match } = this;
    this.#emptySince = roster.everyone.every(({ hasLeft }) => hasLeft) ? (this.#emptySince ?? now) : undefined;
    const keptMs = isUnderWay(match) || roster.missesSomeone ? this.#settings.roomKeptMs : 0;
    return (this.#emptySince ?? Infinity) + keptMs;
  }

  #coloursOfBots(): number[] {
    return this.roster.coloursOfBots(botsBeside(this.roster.players.length, this.rules));
  }

  get message(): FromServer<"room"> {
    const { roster, match } = this;
    return {
      type: "room",
      host: roster.host?.id ?? 0,
      members: roster.members,
      bots: this.#coloursOfBots().map((colour, bot) => ({ colour, wins: match.botWins[bot] })),
      inRound: this.round !== undefined,
      decided: match.decided,
      results: match.results,
    };
  }

  /** Sends `room` now, to all who do not have it as it is. */
  announce(): void {
    this.#announceTimer.clear();
    this.#announcedAt = performance.now();
    const json = JSON.stringify(this.message);
    const encoded = frameOf(json);
    for (const participant of this.roster.everyone) {
      if (participant.knownRoom !== json) participant.client?.sendEncoded(encoded);
      participant.knownRoom = json;
    }
  }

  #broadcast(message: ServerMessage): void {
    const encoded = encode(message);
    for (const { client } of this.roster.everyone) client?.sendEncoded(encoded);
  }

  /** Throws an `OuroError`, and changes nothing, if no game can be made of them. */
  setRules(rules: Rules): void {
    if (!isSameRules(rules, this.rules)) {
      const players = Math.max(1, this.roster.players.length);
      createSnake(optionsOf(rules, players + botsBeside(players, rules))).dispose();
      this.rules = rules;
      this.roster.clearReadyMarks();
      this.#beginMatch(new Match());
    }
    this.#broadcast({ type: "rules", rules });
  }

  #beginMatch(match: Match): void {
    this.match = match;
    this.roster.clearWins();
  }

  #startRound(): void {
    const { roster, rules } = this;
    this.#isStarting = false;
    // Someone may have changed their mind while this waited.
    if (!roster.isReady(performance.now())) return;
    roster.clearReadyMarks();
    const match = this.match.decided ? new Match() : this.match;
    const setup = { round: ++this.#roundsBegun, number: match.nextNumber, rules, rotation: match.rotation };
    try {
      this.round = new Round({ ...setup, botColours: this.#coloursOfBots() }, roster.players, this.#settings);
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      this.#retryAt = performance.now() + this.#settings.retryMs;
      this.#broadcast({ type: "refused", why: "level", message: error.message });
      this.update();
      return;
    }
    if (match !== this.match) this.#beginMatch(match);
    this.#standIn = undefined;
    this.announce();
    this.#broadcast(this.round.message);
    this.#awaitTick(this.round);
  }

  /** A round of bots alone is costly work, or one client could leave any number running. */
  #awaitTick({ due, isSteered }: Round): void {
    this.#tickTimer.setFor(due);
    if (isSteered) this.#scheduler.ticks.add(this.#tickTimer);
    else this.#scheduler.ticks.delete(this.#tickTimer);
  }

  #tick(): void {
    const round = this.round as Round;
    const { due } = round;
    const now = performance.now();
    // Node's timers can be a little early, and a turn that is in time must count.
    if (now >= due) {
      if (round.isSteered) this.overload.noteTick(now - due, now);
      this.#broadcast(round.play(now));
      this.#settings.onTick?.(performance.now() - due);
    }
    if (round.game.status === "running") this.#awaitTick(round);
    else this.#endRound(round);
  }

  #endRound(round: Round): void {
    this.#scheduler.ticks.delete(this.#tickTimer);
    this.match.add(round);
    round.dispose();
    this.round = undefined;
    this.roster.prune(performance.now(), []);
    this.announce();
    this.update();
  }

  /** Runs `action`, and closes the room if it throws. */
  guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** After an exception nothing in the room can be trusted, so it goes. Its pages open it anew. */
  #fail(error: unknown): void {
    this.#settings.onFault(error);
    this.close(CloseCode.fault);
  }

  close(code: number): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#scheduler.ticks.delete(this.#tickTimer);
    for (const timer of [this.#tickTimer, this.#deadlineTimer, this.#announceTimer]) timer.clear();
    for (const { client } of this.roster.everyone) client?.close(code);
    this.#onClosed();
    this.round?.dispose();
    this.round = undefined;
  }
}
