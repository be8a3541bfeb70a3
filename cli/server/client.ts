// One socket: what it may send, how much may wait for it, and whether it is still there.

import type { Writable } from "node:stream";
import type { WebSocket } from "ws";
import { OuroError } from "../../web/engine/error.ts";
import {
  type ClientMessage,
  FATAL_REFUSALS,
  type Refusal,
  readClientMessage,
  type ServerMessage,
  VersionError,
} from "../../web/engine/online/protocol.ts";
import { Alarm } from "./alarm.ts";
import { Allowance } from "./allowance.ts";
import { encode } from "./frame.ts";
import type { Settings } from "./limits.ts";
import type { Scheduler } from "./scheduler.ts";
import { CloseCode } from "./socket.ts";

const SILENT_BEATS = 3;
const COSTLY: ReadonlySet<ClientMessage["type"]> = new Set(["rules", "resync", "replay"]);

export interface Listener {
  hear(message: ClientMessage): void;
  /** Called once, and never from within a `send`. */
  gone(forGood: boolean): void;
}

export class Client {
  listener: Listener | undefined;
  /** Whose turn its costly messages take. */
  readonly address: string;
  readonly #socket: WebSocket;
  readonly #stream: Writable;
  readonly #settings: Settings;
  readonly #scheduler: Scheduler;
  readonly #messages: Allowance;
  readonly #costly: Allowance;
  /** A costly message that must wait, and those that came after it. */
  readonly #backlog: ClientMessage[] = [];
  readonly #backlogAlarm = new Alarm(
    () => this.#workOff(),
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
    this.#messages = new Allowance(settings.messageBurst, settings.messagesASecond);
    this.#costly = new Allowance(settings.costlyBurst, settings.costlyASecond);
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

  #end(forGood: boolean): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    clearInterval(this.#heartbeat);
    this.#backlogAlarm.clear();
    queueMicrotask(() => this.listener?.gone(forGood));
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

  /** Notes a frame of any kind, and says whether to heed it. */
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
    if (message.type === "turn" || message.type === "ping") this.listener?.hear(message);
    else this.#enqueue(message);
  }

  #enqueue(message: ClientMessage): void {
    const backlog = this.#backlog;
    // A host who runs through the choices means only the last.
    if (message.type === "rules" && backlog.at(-1)?.type === "rules") backlog.pop();
    if (backlog.push(message) > this.#settings.backlog) {
      const { costlyASecond } = this.#settings;
      this.refuse("rate", `rules, resync and replay are answered ${costlyASecond} times a second, and too many wait`);
    } else if (!this.#backlogAlarm.isSet) this.#workOff();
  }

  #workOff(): void {
    while (this.#isOpen && !this.#isQueued && this.#backlog.length > 0) {
      if (!COSTLY.has(this.#backlog[0].type)) this.#passOn();
      else if (this.#costly.take()) {
        this.#isQueued = true;
        this.#scheduler.enqueue(this.address, () => this.#takeTurn());
      } else {
        this.#backlogAlarm.setFor(performance.now() + this.#costly.waitMs);
        return;
      }
    }
  }

  #takeTurn(): void {
    this.#isQueued = false;
    try {
      if (this.#isOpen) this.#passOn();
      this.#workOff();
    } catch (error) {
      this.#fail(error);
    }
  }

  #passOn(): void {
    const message = this.#backlog.shift() as ClientMessage;
    this.listener?.hear(message);
  }
}
