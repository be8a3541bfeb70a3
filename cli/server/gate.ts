// The sockets that are not players': how many there may be, for how long, and how much they may send.

import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import type { Settings } from "./limits.ts";
import { networkOf } from "./request.ts";
import type { Scheduler } from "./scheduler.ts";

interface Caller {
  readonly address: string;
  readonly onData: (chunk: Buffer) => void;
  readonly onClose: () => void;
  deadline?: NodeJS.Timeout;
  /** Since the last answer. */
  bytes: number;
  lines: number;
  unanswered: number;
}

export class Gate {
  readonly #settings: Settings;
  readonly #catchUp: () => void;
  /** Longest without an answer first. */
  readonly #callers = new Map<Duplex, Caller>();
  readonly #byAddress = new Map<string, Set<Duplex>>();

  constructor(settings: Settings, scheduler: Scheduler) {
    this.#settings = settings;
    this.#catchUp = (): void => scheduler.catchUp();
  }

  /** Past a limit the oldest socket goes and the new one stays, so that silent ones cannot shut anybody out. */
  admit(socket: Socket, players: number): void {
    const { connections, spareSockets, socketsPerAddress, mayBeProxy, requestMs } = this.#settings;
    this.#catchUp();
    const { remoteAddress = "" } = socket;
    const caller: Caller = {
      address: networkOf(remoteAddress),
      bytes: 0,
      lines: 0,
      unanswered: 0,
      onData: (chunk) => this.#measure(socket, caller, chunk),
      onClose: () => this.release(socket),
    };
    const neighbours = (this.#byAddress.get(caller.address) ?? new Set()).add(socket);
    this.#byAddress.set(caller.address, neighbours);
    this.#allow(socket, caller, requestMs);
    socket.prependListener("data", caller.onData).on("close", caller.onClose);
    for (const event of ["end", "error", "close"]) socket.on(event, this.#catchUp);

    if (neighbours.size > socketsPerAddress && !mayBeProxy(remoteAddress)) this.#dropFirst(neighbours);
    while (this.#callers.size > Math.max(connections - players, spareSockets)) this.#dropFirst(this.#callers.keys());
  }

  #measure(socket: Duplex, caller: Caller, chunk: Buffer): void {
    const { requestBytes, requestLines } = this.#settings;
    this.#catchUp();
    caller.bytes += chunk.length;
    caller.lines += chunk.toString("latin1").split("\n", requestLines + 2).length - 1;
    if (caller.bytes <= requestBytes && caller.lines <= requestLines) return;
    this.#drop(socket);
    // Node's parser gets the chunk all the same, and would build the thousands of requests that it can hold.
    chunk.fill(0);
  }

  /** Notes a request, and says whether to answer it. */
  expect(socket: Duplex, response: ServerResponse): boolean {
    const { pipelinedRequests, requestMs, responseMs } = this.#settings;
    const caller = this.#callers.get(socket);
    if (caller && ++caller.unanswered > pipelinedRequests) this.#drop(socket);
    if (!caller || socket.destroyed) return !socket.destroyed;
    if (caller.unanswered === 1) this.#allow(socket, caller, responseMs);
    response.once("finish", () => {
      [caller.bytes, caller.lines] = [0, 0];
      if (this.#callers.has(socket)) this.#allow(socket, caller, --caller.unanswered > 0 ? responseMs : requestMs);
    });
    return true;
  }

  isAnswering(socket: Duplex): boolean {
    return Boolean(this.#callers.get(socket)?.unanswered);
  }

  /** The socket has closed, or is a player's from now on. */
  release(socket: Duplex): void {
    const caller = this.#callers.get(socket);
    if (!caller) return;
    this.#callers.delete(socket);
    clearTimeout(caller.deadline);
    socket.off("data", caller.onData).off("close", caller.onClose);
    const neighbours = this.#byAddress.get(caller.address);
    neighbours?.delete(socket);
    if (neighbours?.size === 0) this.#byAddress.delete(caller.address);
  }

  /** A fixed time, which a trickle of bytes does not lengthen. */
  #allow(socket: Duplex, caller: Caller, ms: number): void {
    this.#callers.delete(socket);
    this.#callers.set(socket, caller);
    clearTimeout(caller.deadline);
    caller.deadline = setTimeout(() => {
      this.#catchUp();
      this.#drop(socket);
    }, ms);
  }

  #dropFirst([oldest]: Iterable<Duplex>): void {
    this.#drop(oldest);
  }

  #drop(socket: Duplex): void {
    this.release(socket);
    socket.destroy();
  }
}
