// The limits and the patience of a whole server. Those of one room, which pages know too, are in online/limits.ts.

import { MESSAGE_BURST, MESSAGES_A_SECOND } from "../online/limits.ts";

export const LIMITS = {
  rooms: 1000,
  connections: 5000,
  /** From one public address. A private one may be a proxy, which speaks for many. */
  connectionsPerAddress: 64,
  messageBurst: MESSAGE_BURST,
  messagesASecond: MESSAGES_A_SECOND,
  /** Of `rules`, `resync` and `replay`, which cost more. Past these they wait their turn. */
  costlyBurst: 10,
  costlyASecond: 4,
  /** Messages that wait so, with those behind them. Turns and pings never wait. */
  backlog: 20,
  /** What may wait for a client beyond what the system's own buffer takes. */
  unsentBytes: 256 * 1024,

  helloMs: 5000,
  /** A socket that has been silent for one beat is pinged, and after three it is dead. */
  heartbeatMs: 2000,
  /** For the other end to answer a close. */
  closingMs: 1000,
  /** A dropped member keeps their place this long, or to the end of their round. */
  seatKeptMs: 60_000,
  /** A dropped host stays host for the time of a reload. */
  hostKeptMs: 5000,
  /** How long a round waits for a player who is away or dropped. */
  waitedForMs: 10_000,
  /** The least time between two broadcasts of `room`. */
  roomNewsMs: 50,
  /** After a round that could not be made. Trying costs as much as `rules` does. */
  retryMs: 1000,
  /** Once a tick in any room is this late, turns are not passed on ahead for a moment. */
  strainedFromMs: 8,
  countdownMs: 3000,
  /** How many times as fast as its `tickMs` a round is played. */
  speed: 1,
};

export type Limits = Readonly<typeof LIMITS>;

export interface Settings extends Limits {
  /** Whether an address is free of `connectionsPerAddress`. */
  mayBeProxy(address: string): boolean;
  /** Told how late each tick went out. */
  onTick?(lateMs: number): void;
  /** Told of an exception, which cost one socket or one room. */
  onFault(error: unknown): void;
}
