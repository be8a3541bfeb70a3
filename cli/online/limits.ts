// The limits and timeouts of a whole server. Those of one room, which pages know too, are in
// web/engine/limits.ts.

import { LIMITS } from "../../web/engine/limits.ts";

export const SERVER_LIMITS = {
  rooms: 1000,
  /** Sockets of every kind. Players may take them all. */
  connections: 5000,
  /** Players from one public address. A private one may be a proxy, which speaks for many. */
  connectionsPerAddress: 64,
  /** For the page and for refusals, when players leave fewer than this. */
  spareSockets: 64,
  /** Other sockets from one public address. A browser opens six to load the page. */
  socketsPerAddress: 384,
  /** What such a socket may send between two answers. */
  requestBytes: 32 * 1024,
  requestLines: 256,
  /** Its requests that wait for an answer. */
  pipelinedRequests: 32,
  messageBurst: LIMITS.room.messageBurst,
  messagesASecond: LIMITS.room.messagesASecond,
  /** Of `rules`, `resync` and `replay`, which cost more. Past these they wait their turn. */
  costlyBurst: 10,
  costlyASecond: 4,
  /** Messages that wait so, with those behind them. Turns and pings never wait. */
  backlog: 20,
  /** What may wait for a client beyond what the system's own buffer takes. */
  unsentBytes: 256 * 1024,

  /** The time that all costly jobs together may take: at once, and in each second from then on. */
  workBurstMs: 5,
  workMsASecond: 200,
  /** Such a job waits until no tick is due within `workGapMs`, but for `workHeldMs` at most. */
  workGapMs: 20,
  workHeldMs: 25,

  /** For a whole request to arrive, and for its answer to be taken. */
  requestMs: 10_000,
  responseMs: 60_000,
  helloMs: 5000,
  /** A socket that has been silent for one beat is pinged, and after three it is dead. */
  heartbeatMs: 2000,
  /** For the other end to answer a close. */
  closingMs: 1000,
  /** A dropped member keeps their place this long, or to the end of their round. A host stays host meanwhile. */
  seatKeptMs: 60_000,
  /** Those without a place whom a room remembers, with their wins, in case they come back. */
  formerMembers: 32,
  /** How long a room without members waits for them. */
  roomKeptMs: 1_800_000,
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

export type Limits = Readonly<typeof SERVER_LIMITS>;

export interface Settings extends Limits {
  /** Such an address has no limits of its own, and its `X-Forwarded-For` is believed. */
  mayBeProxy(address: string): boolean;
  /** Whose pages may open rooms, besides the one that `Host` names. */
  readonly origins: readonly string[];
  /** The HTTP server is another program's, whose own sockets are left alone. */
  readonly isGuest?: boolean;
  /** Told of a refusal or a failure that the host can do something about. Visitors can cause any number. */
  onWarning?(message: string): void;
  /** Told how late each tick went out. */
  onTick?(lateMs: number): void;
  /** Told of an exception, which cost one socket or one room. */
  onFault(error: unknown): void;
}
