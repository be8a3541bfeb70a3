import { Guest, type Round } from "../../online/client/guest.ts";
import { LONGEST_NAME } from "../../online/limits.ts";
import { tidyName } from "../../online/names.ts";
import { type ClientMessage, PROTOCOL, type ServerMessage } from "../../online/protocol.ts";
import { text } from "../language/whole.ts";
import { Signal } from "../shell/signal.ts";
import { Connection, type Standing } from "./connection.ts";
import { keepSeat, playerName, seatIn } from "./storage.ts";

function ownName(): string {
  return [...tidyName(playerName.value)].slice(0, LONGEST_NAME).join("");
}

/** A player's stay in a room: what they can do there, and what the screens show of it. */
export class Stay {
  readonly changed = new Signal();
  readonly room: string;
  readonly guest = new Guest(
    (message) => this.#connection.send(message),
    () => performance.now(),
  );
  /** Why the last wish was not granted. */
  remark: string | undefined;
  readonly #connection: Connection;
  readonly #listening = new AbortController();
  /** The round whose result the player has left for the lobby. */
  #dismissed: string | undefined;
  /** Space was pressed before the server could be told. */
  #wantsToBeReady = false;
  #isElsewhere = false;
  #saidAway = false;
  #onReplay: ((replay: string) => void) | undefined;

  constructor(room: string) {
    this.room = room;
    this.#connection = new Connection(room, {
      hello: () => this.#hello(),
      ping: () => this.guest.ping(),
      receive: (message) => this.#receive(message),
      standingChanged: () => this.changed.raise(),
    });
    document.addEventListener("visibilitychange", () => this.#tellPresence(), { signal: this.#listening.signal });
  }

  get standing(): Standing {
    return this.#connection.standing;
  }

  /** The round on screen, if the lobby is not. */
  get round(): Round | undefined {
    return this.#roundKey === this.#dismissed ? undefined : this.guest.round;
  }

  get #roundKey(): string {
    return `${this.guest.welcome?.token} ${this.guest.round?.round}`;
  }

  #hello(): ClientMessage {
    const { welcome, me } = this.guest;
    const token = welcome?.token ?? seatIn(this.room);
    return { type: "hello", protocol: PROTOCOL, name: ownName(), token, watch: me && !me.playing };
  }

  #receive(message: ServerMessage): void {
    this.guest.receive(message);
    if (message.type === "welcome") {
      keepSeat(this.room, message.token);
      this.#saidAway = false;
      this.#tellPresence();
      if (this.#wantsToBeReady) this.setReady(true);
    }
    if (message.type === "refused" && message.why !== "turn") this.remark = text.online.refusals[message.why];
    if (message.type === "replay") this.#onReplay?.(message.replay);
    if (message.type === "round") this.remark = undefined;
    if (!["tick", "turned", "pong"].includes(message.type)) this.changed.raise();
  }

  /** A replay or a dialog has the player's eyes. */
  setElsewhere(isElsewhere: boolean): void {
    this.#isElsewhere = isElsewhere;
    this.#tellPresence();
  }

  #tellPresence(): void {
    const away = this.#isElsewhere || document.hidden;
    if (away === this.#saidAway) return;
    this.#saidAway = away;
    this.guest.send({ type: "away", away });
    if (away) this.guest.round?.prediction.forgetTurns();
  }

  ask(message: ClientMessage): void {
    this.tell(undefined);
    this.guest.send(message);
  }

  tell(remark: string | undefined): void {
    this.remark = remark;
    this.changed.raise();
  }

  setReady(ready: boolean): void {
    this.#wantsToBeReady = ready && this.standing !== "open";
    if (this.guest.me?.playing !== false) this.ask({ type: "ready", ready });
  }

  rename(typed: string): void {
    playerName.update(() => tidyName(typed));
    this.ask({ type: "name", name: ownName() });
  }

  askForReplay(round: number, then: (replay: string) => void): void {
    this.#onReplay = then;
    this.ask({ type: "replay", round });
  }

  showLobby(): void {
    this.#dismissed = this.#roundKey;
    this.changed.raise();
  }

  retry(): void {
    this.#connection.retry();
  }

  dispose(): void {
    this.#listening.abort();
    this.#connection.dispose();
    this.guest.dispose();
    keepSeat(this.room, undefined);
  }
}
