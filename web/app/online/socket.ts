// The socket to a room, opened again for as long as that may help.

import { OuroError } from "../../engine/index.ts";
import { HEALTH_PATH, ORIGIN_QUERY, pathOfRoom } from "../../engine/online/names.ts";
import {
  type ClientMessage,
  FATAL_REFUSALS,
  type Refusal,
  readServerMessage,
  type ServerMessage,
  VersionError,
} from "../../engine/online/protocol.ts";
import { parseJson } from "../storage/format.ts";

/** Well over the time that a proxy gives a hung server, since it tries the next one only while the page waits. */
export const ANSWER_TIMEOUT_MS = 20_000;

/**
 * What stands behind the page. A socket that fails does not say, so this asks over HTTP. A `foreign` server does not
 * know the page's origin as its own.
 */
export async function probe(): Promise<"server" | "foreign" | "files" | "nothing"> {
  try {
    const url = `${HEALTH_PATH}?${new URLSearchParams({ [ORIGIN_QUERY]: location.origin })}`;
    const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) });
    // A proxy answers so for a server that is down.
    if (response.status >= 500) return "nothing";
    const { protocol, welcome } = Object(parseJson(await response.text()));
    if (protocol === undefined) return "files";
    return welcome === false ? "foreign" : "server";
  } catch {
    return "nothing";
  }
}

const RETRY_MS = [250, 500, 1000, 2000, 4000];
/** The first pings come quickly, so that the server's clock is known before a round can start. */
const PINGS = { quick: 8, quickMs: 100, usualMs: 1000 };
/** A socket that has answered none of so many pings at the usual pace is dead, though it may never say so. */
const MOST_UNANSWERED = 5;
const LEFT_FOR_GOOD = 1000;
const MAY_COME_BACK = 4000;

/**
 * The page keeps trying while it is `lost`, or `blocked`: the server answers, but no socket reaches it. A refusal here
 * is one that coming back at once would not mend.
 */
export type SocketState = "connecting" | "open" | "lost" | "blocked" | "foreign" | "no-server" | Refusal;

interface Listener {
  /** The first message on each socket. */
  hello(): ClientMessage;
  ping(): void;
  receive(message: ServerMessage): void;
  stateChanged(): void;
}

export class RoomSocket {
  state: SocketState = "connecting";
  readonly #url: string;
  readonly #listener: Listener;
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #unanswered = 0;
  #hasMetServer = false;
  /** The server answered over HTTP just before this socket was tried. */
  #wasReachable = false;
  #isDisposed = false;

  constructor(room: string, listener: Listener) {
    this.#url = new URL(pathOfRoom(room), location.href).href.replace(/^http/, "ws");
    this.#listener = listener;
    void this.#connect();
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  retry(): void {
    this.#stop("connecting");
    void this.#connect();
  }

  async #connect(): Promise<void> {
    if (!this.#hasMetServer) {
      const found = await probe();
      if (this.#isDisposed) return;
      if (found === "files") return this.#stop("no-server");
      if (found === "nothing") return this.#lose();
      this.#wasReachable = true;
    }
    this.#open();
  }

  /** After a socket that never opened. A server that answered only afterwards may just have come back. */
  async #findCause(): Promise<void> {
    this.#hangUp(MAY_COME_BACK);
    const found = await probe();
    if (this.#isDisposed) return;
    const wasReachable = this.#wasReachable;
    this.#wasReachable = found === "server" || found === "foreign";
    if (wasReachable && found === "foreign") this.#stop("foreign");
    else this.#lose(wasReachable && found === "server" ? "blocked" : "lost");
  }

  #open(): void {
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#hasMetServer = true;
    this.#unanswered = 0;
    this.#timer = setTimeout(() => void this.#findCause(), ANSWER_TIMEOUT_MS);
    socket.onclose = () => void this.#findCause();
    socket.onmessage = ({ data }) => this.#receive(String(data));
    socket.onopen = () => {
      socket.onclose = () => this.#lose();
      this.#wasReachable = false;
      clearTimeout(this.#timer);
      this.send(this.#listener.hello());
      this.#ping(0);
    };
  }

  /** Pings are counted and not timed, since a hidden tab's timers may sleep for a minute. */
  #ping(count: number): void {
    const isQuick = count < PINGS.quick;
    if (!isQuick && this.#unanswered++ >= MOST_UNANSWERED) {
      this.#lose();
    } else {
      this.#listener.ping();
      this.#timer = setTimeout(() => this.#ping(count + 1), isQuick ? PINGS.quickMs : PINGS.usualMs);
    }
  }

  #receive(data: string): void {
    this.#unanswered = 0;
    try {
      const message = readServerMessage(data);
      if (message.type === "refused" && FATAL_REFUSALS.some((why) => why === message.why)) {
        if (message.why === "too-slow") this.#lose();
        else this.#stop(message.why);
        return;
      }
      if (message.type === "welcome") [this.state, this.#failures] = ["open", 0];
      this.#listener.receive(message);
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      this.#stop(error instanceof VersionError ? "version" : "message");
    }
  }

  #lose(state: "lost" | "blocked" = "lost"): void {
    this.#stop(state);
    const ms = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // So that a server that comes back is not met by everyone at once.
    this.#timer = setTimeout(() => void this.#connect(), ms * (0.5 + Math.random() / 2));
  }

  #stop(state: SocketState): void {
    this.#hangUp(MAY_COME_BACK);
    this.state = state;
    this.#listener.stateChanged();
  }

  #hangUp(code: number): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close(code);
    this.#socket = undefined;
  }

  /** Unless it is `forGood`, the server keeps the seat for a while. */
  close(forGood: boolean): void {
    this.#isDisposed = true;
    this.#hangUp(forGood ? LEFT_FOR_GOOD : MAY_COME_BACK);
  }
}
