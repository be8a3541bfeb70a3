// One WebSocket: its frames, its rate limits, its send buffer and its heartbeat.

import type { Writable } from "node:stream";
import { WebSocket } from "ws";
import { OuroError } from "../../web/engine/error.ts";
import { LIMITS } from "../../web/engine/limits.ts";
import {
  type ClientMessage,
  FATAL_REFUSALS,
  type Refusal,
  readClientMessage,
  type ServerMessage,
  VersionError,
} from "../../web/engine/online/protocol.ts";
import type { Settings } from "./limits.ts";
import { type Scheduler, Timer, TokenBucket } from "./scheduler.ts";

const FINAL_TEXT = 0x81;
/** In place of a length, these say that it follows in two bytes, or in eight. */
const [TWO_BYTES, EIGHT_BYTES] = [126, 127];

/**
 * A whole WebSocket frame (RFC 6455, 5.2), built once for all its recipients. `ws.send` would frame the text again for
 * each socket and write it in two parts, which takes 13% more CPU time for a room of four. `ouro load` meets its target
 * too narrowly to spare that.
 */
export function frameOf(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const headLength = length < TWO_BYTES ? 2 : length <= 0xffff ? 4 : 10;
  const frame = Buffer.allocUnsafe(headLength + length);
  frame[0] = FINAL_TEXT;
  if (headLength === 2) frame[1] = length;
  else if (headLength === 4) frame.writeUInt16BE(length, frame.writeUInt8(TWO_BYTES, 1));
  else frame.writeBigUInt64BE(BigInt(length), frame.writeUInt8(EIGHT_BYTES, 1));
  frame.write(text, headLength);
  return frame;
}

export function encode(message: ServerMessage): Buffer {
  return frameOf(JSON.stringify(message));
}

export const CloseCode = { left: 1000, goingAway: 1001, badText: 1007, refused: 1008, tooLong: 1009, fault: 1011 };

const REASONS = new Map([
  [CloseCode.refused, `a message is at most ${LIMITS.room.messageFrames} frames`],
  [CloseCode.tooLong, `a message is at most ${LIMITS.room.messageBytes} bytes`],
  [CloseCode.badText, "a message must be UTF-8"],
]);

/** `ws` closes on some messages before it tells anyone of them. This says why first. */
export class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    // With a reason, even an empty one, the close is ours or the echo of the other end's.
    const message = code === undefined || reason !== undefined ? undefined : REASONS.get(code);
    if (message && this.readyState === this.OPEN) {
      this.send(JSON.stringify({ type: "refused", why: "message", message } satisfies ServerMessage));
    }
    super.close(code, reason);
  }
}

const SILENT_BEATS = 3;
const COSTLY: ReadonlySet<ClientMessage["type"]> = new Set(["rules", "resync", "replay"]);

interface Listener {
  onMessage(message: ClientMessage): void;
  /** Called once, and never from within a `send`. */
  onClose(hasLeft: boolean): void;
}

export class Client {
  listener: Listener | undefined;
  /** Its costly messages are queued under this address. */
  readonly address: string;
  readonly #socket: WebSocket;
  readonly #stream: Writable;
  readonly #settings: Settings;
  readonly #scheduler: Scheduler;
  readonly #messages: TokenBucket;
  readonly #costly: TokenBucket;
  /** A costly message that must wait, and those that came after it. */
  readonly #backlog: ClientMessage[] = [];
  readonly #backlogTimer = new Timer(
    () => this.#drainBacklog(),
    (error) => this.#fail(error),
  );
  readonly #heartbeat: NodeJS.Timeout;
  #silentBeats = 0;
  #isOpen = true;
  /** The first of the backlog is with the scheduler. */
  #isQueued = false;

  /** `stream` is what `socket` runs on. Without compression `ws` queues nothing, so both may write to it. */
  constructor(socket: WebSocket, stream: Writable, address: string, settings: Settings, scheduler: Scheduler) {
    this.address = address;
    this.#scheduler = scheduler;
    this.#socket = socket;
    this.#stream = stream;
    this.#settings = settings;
    this.#messages = new TokenBucket(settings.messageBurst, settings.messagesASecond);
    this.#costly = new TokenBucket(settings.costlyBurst, settings.costlyASecond);
    // Each has a timer of its own, since one sweep over thousands would make ticks late.
    this.#heartbeat = setInterval(() => this.#beat(), settings.heartbeatMs);
    socket.on("message", (data: Buffer, isBinary) => {
      try {
        if (this.#count()) this.#read(data, isBinary);
      } catch (error) {
        this.#fail(error);
      }
    });
    socket.on("ping", () => this.#count() && this.#checkBuffer());
    socket.on("pong", () => this.#count());
    socket.on("error", () => this.close(CloseCode.refused));
    socket.on("close", (code) => this.#end(code === CloseCode.left));
  }

  send(message: ServerMessage): void {
    this.sendEncoded(encode(message));
  }

  sendEncoded(frame: Buffer): void {
    if (this.#isOpen && this.#checkBuffer()) this.#write(frame);
  }

  #write(frame: Buffer): void {
    if (this.#socket.readyState === this.#socket.OPEN) this.#stream.write(frame);
  }

  refuse(why: Refusal, message: string): void {
    if (!this.#isOpen) return;
    if ((FATAL_REFUSALS as readonly Refusal[]).includes(why)) {
      this.#write(encode({ type: "refused", why, message }));
      this.close(CloseCode.refused);
    } else this.send({ type: "refused", why, message });
  }

  close(code: number): void {
    if (!this.#isOpen) return;
    this.#socket.close(code, "");
    const cutOff = setTimeout(() => this.#socket.terminate(), this.#settings.closingMs);
    this.#socket.once("close", () => clearTimeout(cutOff));
    this.#end(false);
  }

  #end(hasLeft: boolean): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    clearInterval(this.#heartbeat);
    this.#backlogTimer.clear();
    queueMicrotask(() => this.listener?.onClose(hasLeft));
  }

  #fail(error: unknown): void {
    this.#settings.onFault(error);
    this.close(CloseCode.fault);
  }

  #beat(): void {
    this.#silentBeats++;
    if (this.#silentBeats > SILENT_BEATS) this.#socket.terminate();
    else if (this.#silentBeats > 1) this.#socket.ping();
  }

  #checkBuffer(): boolean {
    const { unsentBytes } = this.#settings;
    if (this.#socket.bufferedAmount <= unsentBytes) return true;
    this.refuse("too-slow", `more than ${unsentBytes} bytes were waiting to be read`);
    return false;
  }

  /** Counts a frame of any kind against the rate limit, and returns whether to handle it. */
  #count(): boolean {
    this.#scheduler.catchUp();
    this.#silentBeats = 0;
    if (this.#messages.take()) return this.#isOpen;
    // Frames still come while the socket closes. A flood of them is left unread.
    if (!this.#isOpen) this.#socket.pause();
    const { messageBurst, messagesASecond } = this.#settings;
    this.refuse("rate", `a client may send ${messageBurst} messages at once, and then ${messagesASecond} a second`);
    return false;
  }

  #read(data: Buffer, isBinary: boolean): void {
    let message: ClientMessage;
    try {
      if (isBinary) throw new OuroError("a message must be text, not binary");
      message = readClientMessage(data.toString());
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      this.refuse(error instanceof VersionError ? "version" : "message", error.message);
      return;
    }
    if (message.type === "turn" || message.type === "ping") this.listener?.onMessage(message);
    else this.#enqueue(message);
  }

  #enqueue(message: ClientMessage): void {
    const backlog = this.#backlog;
    // Of several changes of rules in a row, only the last matters.
    if (message.type === "rules" && backlog.at(-1)?.type === "rules") backlog.pop();
    if (backlog.push(message) > this.#settings.backlog) {
      const { costlyASecond } = this.#settings;
      this.refuse("rate", `rules, resync and replay are answered ${costlyASecond} times a second, and too many wait`);
    } else if (!this.#backlogTimer.isSet) this.#drainBacklog();
  }

  #drainBacklog(): void {
    while (this.#isOpen && !this.#isQueued && this.#backlog.length > 0) {
      if (!COSTLY.has(this.#backlog[0].type)) this.#deliverFirst();
      else if (this.#costly.take()) {
        this.#isQueued = true;
        this.#scheduler.enqueue(this.address, () => this.#runQueued());
      } else {
        this.#backlogTimer.setFor(performance.now() + this.#costly.waitMs);
        return;
      }
    }
  }

  #runQueued(): void {
    this.#isQueued = false;
    try {
      if (this.#isOpen) this.#deliverFirst();
      this.#drainBacklog();
    } catch (error) {
      this.#fail(error);
    }
  }

  #deliverFirst(): void {
    const message = this.#backlog.shift() as ClientMessage;
    this.listener?.onMessage(message);
  }
}
