// Limits the sockets that are not players': how many there may be, for how long, and how much they may send.

import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import type { Settings } from "./limits.ts";
import { networkOf } from "./request.ts";
import type { Scheduler } from "./scheduler.ts";

interface HttpSocket {
  readonly address: string;
  readonly onData: (chunk: Buffer) => void;
  readonly onClose: () => void;
  deadline?: NodeJS.Timeout;
  /** Since the last answer. */
  bytes: number;
  lines: number;
  unanswered: number;
}

export class HttpGuard {
  readonly #settings: Settings;
  readonly #catchUp: () => void;
  /** Longest without an answer first. */
  readonly #sockets = new Map<Duplex, HttpSocket>();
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
    const state: HttpSocket = {
      address: networkOf(remoteAddress),
      bytes: 0,
      lines: 0,
      unanswered: 0,
      onData: (chunk) => this.#measure(socket, state, chunk),
      onClose: () => this.release(socket),
    };
    const neighbours = (this.#byAddress.get(state.address) ?? new Set()).add(socket);
    this.#byAddress.set(state.address, neighbours);
    this.#allow(socket, state, requestMs);
    socket.prependListener("data", state.onData).on("close", state.onClose);
    for (const event of ["end", "error", "close"]) socket.on(event, this.#catchUp);

    if (neighbours.size > socketsPerAddress && !mayBeProxy(remoteAddress)) this.#dropOldest(neighbours);
    while (this.#sockets.size > Math.max(connections - players, spareSockets)) this.#dropOldest(this.#sockets.keys());
  }

  #measure(socket: Duplex, state: HttpSocket, chunk: Buffer): void {
    const { requestBytes, requestLines } = this.#settings;
    this.#catchUp();
    state.bytes += chunk.length;
    state.lines += chunk.toString("latin1").split("\n", requestLines + 2).length - 1;
    if (state.bytes <= requestBytes && state.lines <= requestLines) return;
    this.#drop(socket);
    // Node's parser gets the chunk all the same, and would build the thousands of requests that it can hold.
    chunk.fill(0);
  }

  /** Notes a request, and says whether to answer it. */
  expect(socket: Duplex, response: ServerResponse): boolean {
    const { pipelinedRequests, requestMs, responseMs } = this.#settings;
    const state = this.#sockets.get(socket);
    if (state && ++state.unanswered > pipelinedRequests) this.#drop(socket);
    if (!state || socket.destroyed) return !socket.destroyed;
    if (state.unanswered === 1) this.#allow(socket, state, responseMs);
    response.once("finish", () => {
      [state.bytes, state.lines] = [0, 0];
      if (this.#sockets.has(socket)) this.#allow(socket, state, --state.unanswered > 0 ? responseMs : requestMs);
    });
    return true;
  }

  isAnswering(socket: Duplex): boolean {
    return Boolean(this.#sockets.get(socket)?.unanswered);
  }

  /** The socket has closed, or is a player's from now on. */
  release(socket: Duplex): void {
    const state = this.#sockets.get(socket);
    if (!state) return;
    this.#sockets.delete(socket);
    clearTimeout(state.deadline);
    socket.off("data", state.onData).off("close", state.onClose);
    const neighbours = this.#byAddress.get(state.address);
    neighbours?.delete(socket);
    if (neighbours?.size === 0) this.#byAddress.delete(state.address);
  }

  /** A fixed time, which a trickle of bytes does not lengthen. */
  #allow(socket: Duplex, state: HttpSocket, ms: number): void {
    this.#sockets.delete(socket);
    this.#sockets.set(socket, state);
    clearTimeout(state.deadline);
    state.deadline = setTimeout(() => {
      this.#catchUp();
      this.#drop(socket);
    }, ms);
  }

  #dropOldest([oldest]: Iterable<Duplex>): void {
    this.#drop(oldest);
  }

  #drop(socket: Duplex): void {
    this.release(socket);
    socket.destroy();
  }
}
