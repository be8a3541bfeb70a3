// Who is in a room: seats, spectators and the host, and whom a round waits for.

import { LEAST_PLAYERS, MOST_SNAKES, MOST_SPECTATORS } from "../../web/engine/online/limits.ts";
import type { Member } from "../../web/engine/online/protocol.ts";
import type { Limits } from "./limits.ts";
import { Person } from "./person.ts";

function longestPresent(people: readonly Person[]): Person | undefined {
  return people.filter(({ client }) => client).sort((a, b) => a.id - b.id)[0];
}

export class Roster {
  players: Person[] = [];
  host: Person | undefined;
  #spectators: Person[] = [];
  #nextId = 1;
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get everyone(): Person[] {
    return [...this.players, ...this.#spectators];
  }

  get members(): Member[] {
    return this.everyone.map(({ id, name, ready, presence, wins }, place) => {
      return { id, name, playing: place < this.players.length, ready, presence, wins };
    });
  }

  get #unready(): Person[] {
    return this.players.filter(({ ready, client }) => !ready || !client);
  }

  get isDeserted(): boolean {
    return this.everyone.every(({ client }) => !client);
  }

  holderOf(token: string | undefined, spare: string | undefined): Person | undefined {
    const holders = this.everyone.filter(({ hasLeft }) => !hasLeft);
    return holders.find((each) => each.token === token) ?? holders.find((each) => each.token === spare && !each.client);
  }

  /** Nobody, if there is no place. */
  admit(watch: boolean): Person | undefined {
    const person = new Person(this.#nextId++);
    return (!watch && this.seat(person)) || this.unseat(person) ? person : undefined;
  }

  seat(person: Person): boolean {
    if (this.players.includes(person)) return true;
    if (this.players.length === MOST_SNAKES) return false;
    this.#remove(person);
    this.players.push(person);
    return true;
  }

  unseat(person: Person): boolean {
    if (this.#spectators.includes(person)) return true;
    if (this.#spectators.length === MOST_SPECTATORS) {
      const dropped = this.#spectators.find(({ client }) => !client);
      if (!dropped) return false;
      this.#remove(dropped);
    }
    this.#remove(person);
    person.ready = false;
    this.#spectators.push(person);
    return true;
  }

  #remove(person: Person): void {
    this.players = this.players.filter((other) => other !== person);
    this.#spectators = this.#spectators.filter((other) => other !== person);
  }

  /** Moves those who are not ready to the spectators, if enough players are left. */
  unseatUnready(): void {
    const unready = this.#unready;
    if (this.players.length - unready.length >= LEAST_PLAYERS) for (const player of unready) this.unseat(player);
  }

  clearReadyMarks(): void {
    for (const player of this.players) player.ready = false;
  }

  /** Lets go of those whose time is up, unless they are in the round, and sees that there is a host. */
  tidy(now: number, inRound: readonly Person[]): void {
    const { seatKeptMs, hostKeptMs } = this.#limits;
    const isOver = (person: Person, keptMs: number): boolean =>
      person.hasLeft || (!person.client && now >= person.droppedAt + keptMs);
    for (const person of this.everyone) {
      if (isOver(person, seatKeptMs) && !inRound.includes(person)) this.#remove(person);
    }
    const { host, everyone } = this;
    const stays = host && everyone.includes(host);
    if (stays && !isOver(host, hostKeptMs)) return;
    this.host = longestPresent(this.players) ?? longestPresent(this.#spectators) ?? (stays ? host : undefined);
  }

  isReady(now: number): boolean {
    const unready = this.#unready;
    const isWaitedFor = (person: Person): boolean => person.isWaitedFor(now, this.#limits.waitedForMs);
    return this.players.length - unready.length >= LEAST_PLAYERS && !unready.some(isWaitedFor);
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
