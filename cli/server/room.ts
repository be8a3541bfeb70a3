// A room's life: people come and go, rounds start and end, and everyone is told.

import { randomSeed } from "../../web/engine/checks.ts";
import { OuroError } from "../../web/engine/error.ts";
import { LEAST_PLAYERS } from "../../web/engine/online/limits.ts";
import type { FromServer, ServerMessage } from "../../web/engine/online/protocol.ts";
import { createRound, FIRST_RULES, isSameRules, type Rules } from "../../web/engine/online/rules.ts";
import { Alarm } from "./alarm.ts";
import { encode, frameOf } from "./frame.ts";
import type { Settings } from "./limits.ts";
import { Match } from "./match.ts";
import { Roster } from "./roster.ts";
import { botsBeside, Round } from "./round.ts";
import type { Scheduler } from "./scheduler.ts";
import { CloseCode } from "./socket.ts";
import type { Strain } from "./strain.ts";

export class Room {
  readonly roster: Roster;
  readonly strain: Strain;
  rules = FIRST_RULES;
  match = new Match();
  round: Round | undefined;
  /** Of whoever opened the room. Its costly jobs take that address's turn. */
  readonly #address: string;
  readonly #settings: Settings;
  readonly #scheduler: Scheduler;
  readonly #onFreed: () => void;
  readonly #tickAlarm = this.#alarm(() => (this.round?.isSteered ? this.#tick() : this.#later(() => this.#tick())));
  readonly #deadlineAlarm = this.#alarm(() => this.settle());
  readonly #newsAlarm = this.#alarm(() => this.announce());
  #announcedAt = -Infinity;
  #retryAt = -Infinity;
  #roundsBegun = 0;
  #isStarting = false;
  #isFreed = false;

  constructor(address: string, settings: Settings, scheduler: Scheduler, strain: Strain, onFreed: () => void) {
    this.#address = address;
    this.#scheduler = scheduler;
    this.strain = strain;
    this.roster = new Roster(settings);
    this.#settings = settings;
    this.#onFreed = onFreed;
  }

  #alarm(action: () => void): Alarm {
    return new Alarm(action, (error) => this.fail(error));
  }

  /** For work that is costly, and that no player needs on time. */
  #later(job: () => void): void {
    this.#scheduler.enqueue(this.#address, () => {
      try {
        if (!this.#isFreed) job();
      } catch (error) {
        this.fail(error);
      }
    });
  }

  /** Draws the consequences of any change, and of time. */
  settle(): void {
    if (this.#isFreed) return;
    const { roster } = this;
    const now = performance.now();
    roster.tidy(now, this.round?.people ?? []);
    if (roster.everyone.every(({ hasLeft }) => hasLeft)) {
      this.close(CloseCode.goingAway);
      return;
    }
    const mayStart = now >= this.#retryAt;
    this.#deadlineAlarm.setFor(Math.min(roster.nextDeadline(now), mayStart ? Infinity : this.#retryAt));
    if (!this.#newsAlarm.isSet) this.#newsAlarm.setFor(this.#announcedAt + this.#settings.roomNewsMs);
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
    this.#newsAlarm.clear();
    this.#announcedAt = performance.now();
    const news = JSON.stringify(this.message);
    const encoded = frameOf(news);
    for (const person of this.roster.everyone) {
      if (person.knownRoom !== news) person.client?.sendEncoded(encoded);
      person.knownRoom = news;
    }
  }

  #broadcast(message: ServerMessage): void {
    const encoded = encode(message);
    for (const { client } of this.roster.everyone) client?.sendEncoded(encoded);
  }

  /** Throws an `OuroError`, and changes nothing, if no game can be made of them. */
  setRules(rules: Rules): void {
    if (!isSameRules(rules, this.rules)) {
      const players = Math.max(LEAST_PLAYERS, this.roster.players.length);
      createRound(rules, players + botsBeside(players, rules), randomSeed()).dispose();
      this.rules = rules;
      this.roster.clearReadyMarks();
      this.#beginMatch();
    }
    this.#broadcast({ type: "rules", rules });
  }

  #beginMatch(): void {
    this.match = new Match();
    for (const person of this.roster.everyone) person.wins = 0;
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
      this.settle();
      return;
    }
    if (match.decided) this.#beginMatch();
    this.announce();
    this.#broadcast(this.round.message);
    this.#awaitTick(this.round);
  }

  /** A round of bots alone is costly work, or one client could leave any number running. */
  #awaitTick({ due, isSteered }: Round): void {
    this.#tickAlarm.setFor(due);
    if (isSteered) this.#scheduler.ticks.add(this.#tickAlarm);
    else this.#scheduler.ticks.delete(this.#tickAlarm);
  }

  #tick(): void {
    const round = this.round as Round;
    const { due } = round;
    const now = performance.now();
    // Node's timers can be a little early, and a turn that is in time must count.
    if (now >= due) {
      if (round.isSteered) this.strain.noteTick(now - due, now);
      this.#broadcast(round.play(now));
      this.#settings.onTick?.(performance.now() - due);
    }
    if (round.game.status === "running") this.#awaitTick(round);
    else this.#endRound(round);
  }

  #endRound(round: Round): void {
    this.#scheduler.ticks.delete(this.#tickAlarm);
    this.match.add(round);
    round.dispose();
    this.round = undefined;
    this.roster.tidy(performance.now(), []);
    this.announce();
    this.settle();
  }

  /** After an exception nothing in the room can be trusted, so it goes. Its pages open it anew. */
  fail(error: unknown): void {
    this.#settings.onFault(error);
    this.close(CloseCode.fault);
  }

  close(code: number): void {
    if (this.#isFreed) return;
    this.#isFreed = true;
    this.#scheduler.ticks.delete(this.#tickAlarm);
    for (const alarm of [this.#tickAlarm, this.#deadlineAlarm, this.#newsAlarm]) alarm.clear();
    for (const { client } of this.roster.everyone) client?.close(code);
    this.#onFreed();
    this.round?.dispose();
    this.round = undefined;
  }
}
