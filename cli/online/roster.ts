// Who is in a room: players, spectators and the host, and whom a round waits for.

import { randomBytes } from "node:crypto";
import { LIMITS } from "../../web/engine/limits.ts";
import { distinctName } from "../../web/engine/online/names.ts";
import type { FromClient, Member } from "../../web/engine/online/protocol.ts";
import type { Client } from "./client.ts";
import type { Limits } from "./limits.ts";

const TOKEN_BYTES = 18;
/** Those that the server hands out. The rest are earned, so a player must ask for one. */
const PLAIN_COLOURS = Array.from({ length: LIMITS.room.snakes }, (_, colour) => colour);

/** A member of a room, who outlasts any one socket. */
export class Participant {
  readonly id: number;
  readonly token = randomBytes(TOKEN_BYTES).toString("base64url");
  client: Client | undefined;
  name = "";
  colour: number | undefined;
  /** They quit, as against losing their connection. */
  hasLeft = false;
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
    if (!this.client) return this.hasLeft ? "left" : "dropped";
    return this.absentSince === undefined ? "here" : "away";
  }

  /** Here, or absent so briefly that they may be back at any moment. */
  isWaitedFor(now: number, waitedForMs: number): boolean {
    return !this.hasLeft && now < (this.absentSince ?? Infinity) + waitedForMs;
  }

  connect(client: Client): void {
    this.client = client;
    this.hasLeft = false;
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
    this.hasLeft = hasLeft;
  }
}

function longestPresent(participants: readonly Participant[]): Participant | undefined {
  return participants.filter(({ client }) => client).sort((a, b) => a.id - b.id)[0];
}

export class Roster {
  players: Participant[] = [];
  host: Participant | undefined;
  #spectators: Participant[] = [];
  /** Those who have lost their place, earliest first. */
  #former: Participant[] = [];
  /** A host who was cut off for too long, and is host again on coming back. */
  #absentHost: Participant | undefined;
  #botColours: number[] = [];
  #nextId = 1;
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get everyone(): Participant[] {
    return [...this.players, ...this.#spectators];
  }

  get members(): Member[] {
    return this.everyone.map(({ id, name, colour = 0, ready, presence, wins }, place) => {
      return { id, name, colour, playing: place < this.players.length, ready, presence, wins };
    });
  }

  get #unready(): Participant[] {
    return this.players.filter(({ ready, client }) => !ready || !client);
  }

  get isEmpty(): boolean {
    return this.everyone.every(({ client }) => !client);
  }

  /** Whether someone who lost their place did not choose to. */
  get missesSomeone(): boolean {
    return this.#former.some(({ hasLeft }) => !hasLeft);
  }

  /** The member or former member whom a token names, or else a new one. Returns nothing if the room is full. */
  admit({ token, spare, watch, colour }: FromClient<"hello">): Participant | undefined {
    const known = [...this.everyone, ...this.#former];
    const holder =
      known.find((each) => each.token === token) ?? known.find((each) => each.token === spare && !each.client);
    if (holder && !this.#former.includes(holder)) return holder;
    const participant = holder ?? new Participant(this.#nextId++);
    participant.colour ??= colour;
    if (!((!watch && this.seat(participant)) || this.unseat(participant))) return undefined;
    this.#former = this.#former.filter((other) => other !== participant);
    this.rename(participant, participant.name);
    return participant;
  }

  rename(participant: Participant, name: string): void {
    const others = this.everyone.filter((other) => other !== participant).map((other) => other.name);
    participant.name = distinctName(name, others);
  }

  /** Fails if another player has it. A bot gives its colour up. */
  setColour(participant: Participant, colour: number): boolean {
    if (this.players.some((other) => other !== participant && other.colour === colour)) return false;
    participant.colour = colour;
    return true;
  }

  /** The bots keep their colours too. They take them from the far end, out of the way of people who come later. */
  coloursOfBots(bots: number): number[] {
    const free = PLAIN_COLOURS.filter((colour) => !this.players.some((player) => player.colour === colour));
    const kept = this.#botColours.slice(0, bots);
    const unused = free.filter((colour) => !kept.includes(colour));
    this.#botColours = Array.from({ length: bots }, (_, bot) =>
      free.includes(kept[bot]) ? kept[bot] : (unused.pop() as number),
    );
    return this.#botColours;
  }

  seat(participant: Participant): boolean {
    if (this.players.includes(participant)) return true;
    if (this.players.length === LIMITS.room.snakes) return false;
    const claimed = [...this.#botColours, ...this.#former.map(({ colour }) => colour)];
    // Their own colour, or one that nobody will miss, or any.
    [participant.colour, ...PLAIN_COLOURS.filter((colour) => !claimed.includes(colour)), ...PLAIN_COLOURS].some(
      (colour) => colour !== undefined && this.setColour(participant, colour),
    );
    this.#remove(participant);
    this.players.push(participant);
    return true;
  }

  unseat(participant: Participant): boolean {
    if (this.#spectators.includes(participant)) return true;
    if (this.#spectators.length === LIMITS.room.spectators) {
      const dropped = this.#spectators.find(({ client }) => !client);
      if (!dropped) return false;
      this.#retire(dropped);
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

  /** Takes their place and remembers them. With too many to remember, the earliest of those with the fewest wins goes. */
  #retire(participant: Participant): void {
    this.#remove(participant);
    participant.ready = false;
    if (this.#former.push(participant) <= this.#limits.formerMembers) return;
    const forgotten = this.#former.reduce((least, other) => (other.wins < least.wins ? other : least));
    this.#former = this.#former.filter((other) => other !== forgotten);
    if (forgotten === this.#absentHost) this.#absentHost = undefined;
  }

  /** Moves those who are not ready to the spectators, if a player is left. */
  unseatUnready(): void {
    const unready = this.#unready;
    if (unready.length < this.players.length) for (const player of unready) this.unseat(player);
  }

  clearWins(): void {
    for (const participant of [...this.everyone, ...this.#former]) participant.wins = 0;
  }

  clearReadyMarks(): void {
    for (const player of this.players) player.ready = false;
  }

  /** Removes those who have been away too long, unless they are in the round, and picks a host if need be. */
  prune(now: number, inRound: readonly Participant[]): void {
    const isGone = ({ hasLeft, client, droppedAt }: Participant): boolean =>
      hasLeft || (!client && now >= droppedAt + this.#limits.seatKeptMs);
    for (const participant of this.everyone) {
      if (isGone(participant) && !inRound.includes(participant)) this.#retire(participant);
    }
    if (this.#absentHost?.client) [this.host, this.#absentHost] = [this.#absentHost, undefined];
    const { host } = this;
    if (host && this.everyone.includes(host) && !isGone(host)) return;
    if (host && !host.hasLeft) this.#absentHost ??= host;
    this.host = longestPresent(this.players) ?? longestPresent(this.#spectators);
  }

  isReady(now: number): boolean {
    const unready = this.#unready;
    const isWaitedFor = (participant: Participant): boolean => participant.isWaitedFor(now, this.#limits.waitedForMs);
    return unready.length < this.players.length && !unready.some(isWaitedFor);
  }

  /** When time alone may next change something. */
  nextDeadline(now: number): number {
    const { seatKeptMs, waitedForMs } = this.#limits;
    const deadlines = this.everyone.flatMap(({ client, absentSince = Infinity, droppedAt }) => [
      absentSince + waitedForMs,
      ...(client ? [] : [droppedAt + seatKeptMs]),
    ]);
    return Math.min(...deadlines.filter((time) => time > now));
  }
}
