// Who is in a room: players, spectators and the host, and whom a round waits for.

import { randomBytes } from "node:crypto";
import { LIMITS } from "../../web/engine/limits.ts";
import type { Member } from "../../web/engine/online/protocol.ts";
import type { Client } from "./client.ts";
import type { Limits } from "./limits.ts";

const TOKEN_BYTES = 18;

/** A member of a room, who outlasts any one socket. */
export class Participant {
  readonly id: number;
  /** None once they have left for good, while a bot finishes their round. */
  token: string | undefined = randomBytes(TOKEN_BYTES).toString("base64url");
  client: Client | undefined;
  name = "";
  ready = false;
  wins = 0;
  /** Since when they have been away or dropped. */
  absentSince: number | undefined;
  droppedAt = 0;
  /** The last `room` that their socket was sent. */
  knownRoom: string | undefined;

  constructor(id: number) {
    this.id = id;
  }

  get presence(): Member["presence"] {
    if (!this.client) return "dropped";
    return this.absentSince === undefined ? "here" : "away";
  }

  get hasLeft(): boolean {
    return this.token === undefined;
  }

  /** Here, or absent so briefly that they may be back at any moment. */
  isWaitedFor(now: number, waitedForMs: number): boolean {
    return !this.hasLeft && now < (this.absentSince ?? Infinity) + waitedForMs;
  }

  connect(client: Client): void {
    this.client = client;
    this.absentSince = undefined;
    this.knownRoom = undefined;
  }

  setAway(isAway: boolean): void {
    this.absentSince = isAway ? (this.absentSince ?? performance.now()) : undefined;
  }

  disconnect(hasLeft: boolean): void {
    this.client = undefined;
    this.droppedAt = performance.now();
    this.absentSince ??= this.droppedAt;
    if (hasLeft) this.token = undefined;
  }
}

function longestPresent(participants: readonly Participant[]): Participant | undefined {
  return participants.filter(({ client }) => client).sort((a, b) => a.id - b.id)[0];
}

export class Roster {
  players: Participant[] = [];
  host: Participant | undefined;
  #spectators: Participant[] = [];
  #nextId = 1;
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get everyone(): Participant[] {
    return [...this.players, ...this.#spectators];
  }

  get members(): Member[] {
    return this.everyone.map(({ id, name, ready, presence, wins }, place) => {
      return { id, name, playing: place < this.players.length, ready, presence, wins };
    });
  }

  get #unready(): Participant[] {
    return this.players.filter(({ ready, client }) => !ready || !client);
  }

  get isEmpty(): boolean {
    return this.everyone.every(({ client }) => !client);
  }

  holderOf(token: string | undefined, spare: string | undefined): Participant | undefined {
    const holders = this.everyone.filter(({ hasLeft }) => !hasLeft);
    return holders.find((each) => each.token === token) ?? holders.find((each) => each.token === spare && !each.client);
  }

  /** Returns nothing if the room is full. */
  admit(watch: boolean): Participant | undefined {
    const participant = new Participant(this.#nextId++);
    return (!watch && this.seat(participant)) || this.unseat(participant) ? participant : undefined;
  }

  seat(participant: Participant): boolean {
    if (this.players.includes(participant)) return true;
    if (this.players.length === LIMITS.room.snakes) return false;
    this.#remove(participant);
    this.players.push(participant);
    return true;
  }

  unseat(participant: Participant): boolean {
    if (this.#spectators.includes(participant)) return true;
    if (this.#spectators.length === LIMITS.room.spectators) {
      const dropped = this.#spectators.find(({ client }) => !client);
      if (!dropped) return false;
      this.#remove(dropped);
    }
    this.#remove(participant);
    participant.ready = false;
    this.#spectators.push(participant);
    return true;
  }

  #remove(participant: Participant): void {
    this.players = this.players.filter((other) => other !== participant);
    this.#spectators = this.#spectators.filter((other) => other !== participant);
  }

  /** Moves those who are not ready to the spectators, if enough players are left. */
  unseatUnready(): void {
    const unready = this.#unready;
    if (this.players.length - unready.length >= LIMITS.room.leastPlayers)
      for (const player of unready) this.unseat(player);
  }

  clearReadyMarks(): void {
    for (const player of this.players) player.ready = false;
  }

  /** Removes those who have been away too long, unless they are in the round, and picks a host if need be. */
  prune(now: number, inRound: readonly Participant[]): void {
    const { seatKeptMs, hostKeptMs } = this.#limits;
    const isOver = (participant: Participant, keptMs: number): boolean =>
      participant.hasLeft || (!participant.client && now >= participant.droppedAt + keptMs);
    for (const participant of this.everyone) {
      if (isOver(participant, seatKeptMs) && !inRound.includes(participant)) this.#remove(participant);
    }
    const { host, everyone } = this;
    const stays = host && everyone.includes(host);
    if (stays && !isOver(host, hostKeptMs)) return;
    this.host = longestPresent(this.players) ?? longestPresent(this.#spectators) ?? (stays ? host : undefined);
  }

  isReady(now: number): boolean {
    const unready = this.#unready;
    const isWaitedFor = (participant: Participant): boolean => participant.isWaitedFor(now, this.#limits.waitedForMs);
    return this.players.length - unready.length >= LIMITS.room.leastPlayers && !unready.some(isWaitedFor);
  }

  /** When time alone may next change something. */
  nextDeadline(now: number): number {
    const { seatKeptMs, hostKeptMs, waitedForMs } = this.#limits;
    const deadlines = this.everyone.flatMap(({ client, absentSince = Infinity, droppedAt }) => [
      absentSince + waitedForMs,
      ...(client ? [] : [droppedAt + hostKeptMs, droppedAt + seatKeptMs]),
    ]);
    return Math.min(...deadlines.filter((time) => time > now));
  }
}
