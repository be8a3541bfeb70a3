// One room: it starts and ends rounds as people come and go, and broadcasts each change.

import { randomSeed } from "../../web/engine/checks.ts";
import { OuroError } from "../../web/engine/error.ts";
import { LIMITS } from "../../web/engine/limits.ts";
import type { FromServer, ServerMessage } from "../../web/engine/online/protocol.ts";
import { createRound, FIRST_RULES, isSameRules, type Rules } from "../../web/engine/online/rules.ts";
import { CloseCode, encode, frameOf } from "./client.ts";
import type { Settings } from "./limits.ts";
import { Roster } from "./roster.ts";
import { botsBeside, Match, Round } from "./round.ts";
import { type Overload, type Scheduler, Timer } from "./scheduler.ts";

export class Room {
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

  /** Call after any change. Drops expired members, announces the room, and starts a round if all are ready. */
  update(): void {
    if (this.#isClosed) return;
    const { roster } = this;
    const now = performance.now();
    roster.prune(now, this.round?.participants ?? []);
    if (roster.everyone.every(({ hasLeft }) => hasLeft)) {
      this.close(CloseCode.goingAway);
      return;
    }
    const mayStart = now >= this.#retryAt;
    this.#deadlineTimer.setFor(Math.min(roster.nextDeadline(now), mayStart ? Infinity : this.#retryAt));
    if (!this.#announceTimer.isSet) this.#announceTimer.setFor(this.#announcedAt + this.#settings.roomNewsMs);
    if (mayStart && !this.round && !this.#isStarting && roster.isReady(now)) {
      this.#isStarting = true;
      this.#later(() => this.#startRound());
    }
  }

  get message(): FromServer<"room"> {
    const { roster, match } = this;
    return {
      type: "room",
      host: roster.host?.id ?? 0,
      members: roster.members,
      botWins: match.botWins.slice(0, botsBeside(roster.players.length, this.rules)),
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
      const players = Math.max(LIMITS.room.leastPlayers, this.roster.players.length);
      createRound(rules, players + botsBeside(players, rules), randomSeed()).dispose();
      this.rules = rules;
      this.roster.clearReadyMarks();
      this.#beginMatch();
    }
    this.#broadcast({ type: "rules", rules });
  }

  #beginMatch(): void {
    this.match = new Match();
    for (const participant of this.roster.everyone) participant.wins = 0;
  }

  #startRound(): void {
    const { roster, match } = this;
    this.#isStarting = false;
    // Someone may have changed their mind while this waited.
    if (!roster.isReady(performance.now())) return;
    roster.clearReadyMarks();
    try {
      this.round = new Round(++this.#roundsBegun, match.nextNumber, this.rules, roster.players, this.#settings);
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      this.#retryAt = performance.now() + this.#settings.retryMs;
      this.#broadcast({ type: "refused", why: "level", message: error.message });
      this.update();
      return;
    }
    if (match.decided) this.#beginMatch();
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
