import { randomBytes } from "node:crypto";
import type { Member } from "../../web/engine/online/protocol.ts";
import type { Client } from "./client.ts";

const TOKEN_BYTES = 18;

/** A member of a room, who outlasts any one socket. */
export class Person {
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

  disconnect(forGood: boolean): void {
    this.client = undefined;
    this.droppedAt = performance.now();
    this.absentSince ??= this.droppedAt;
    if (forGood) this.token = undefined;
  }
}
