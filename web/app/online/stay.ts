import { LIMITS } from "../../engine/limits.ts";
import { Guest, type Round } from "../../engine/online/guest.ts";
import { tidyName } from "../../engine/online/names.ts";
import { type ClientMessage, type FromServer, PROTOCOL, type ServerMessage } from "../../engine/online/protocol.ts";
import { isSameRules, type Rules } from "../../engine/online/rules.ts";
import { text } from "../language/index.ts";
import { Signal } from "../signal.ts";
import { Connection, type Standing } from "./connection.ts";
import { keepSeat, playerName, type Seat, seatIn } from "./storage.ts";

function ownName(): string {
  return [...tidyName(playerName.value)].slice(0, LIMITS.room.playerNameLength).join("");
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
  #seat: Seat | undefined;
  #wishedRules: Rules | undefined;
  /** Space was pressed before the server could be told. */
  #wantsToBeReady = false;
  #isElsewhere = false;
  #saidAway = false;
  #onReplay: ((replay: string) => void) | undefined;

  constructor(room: string) {
    this.room = room;
    this.#seat = seatIn(room, "sessionStorage");
    this.#connection = new Connection(room, {
      hello: () => this.#hello(),
      ping: () => this.guest.ping(),
      receive: (message) => this.#receive(message),
      standingChanged: () => this.changed.raise(),
    });
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", () => this.#tellPresence(), { signal });
    addEventListener("pagehide", () => this.#keepSeat(), { signal });
  }

  get standing(): Standing {
    return this.#connection.standing;
  }

  /** The round on screen, if the lobby is not. */
  get round(): Round | undefined {
    return this.guest.round?.round === this.#seat?.dismissed ? undefined : this.guest.round;
  }

  /** The rules as the host last chose them, so that one change cannot undo another that is still on its way. */
  get rules(): Rules {
    return this.#wishedRules ?? this.guest.rules;
  }

  #hello(): ClientMessage {
    const { me } = this.guest;
    const [token, spare] = [
      this.#seat?.token,
      this.guest.welcome ? undefined : seatIn(this.room, "localStorage")?.token,
    ];
    return { type: "hello", protocol: PROTOCOL, name: ownName(), token, spare, watch: me && !me.playing };
  }

  #receive(message: ServerMessage): void {
    const hadRound = this.round !== undefined;
    this.guest.receive(message);
    switch (message.type) {
      case "tick":
      case "turned":
      case "pong":
        return;
      case "welcome":
        this.#enter(message.token);
        break;
      case "rules":
        if (isSameRules(this.rules, message.rules)) this.#wishedRules = undefined;
        if (hadRound && !this.round) this.remark = text.online.rulesChanged;
        break;
      case "refused":
        this.#hearRefusal(message);
        break;
      case "replay":
        this.#onReplay?.(message.replay);
        break;
      case "round":
        this.remark = undefined;
    }
    this.changed.raise();
  }

  #enter(token: string): void {
    if (token !== this.#seat?.token) this.#seat = { room: this.room, token };
    this.#keepSeat();
    this.#wishedRules = undefined;
    this.#saidAway = false;
    this.#tellPresence();
    if (this.#wantsToBeReady) this.setReady(true);
  }

  #hearRefusal({ why, message }: FromServer<"refused">): void {
    if (why === "turn") return;
    this.#wishedRules = undefined;
    this.remark = why === "level" ? text.online.badLevel(message) : text.online.refusals[why];
  }

  #keepSeat(): void {
    if (this.#seat) keepSeat(this.#seat);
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

  changeRules(change: Partial<Rules>): void {
    this.#wishedRules = { ...this.rules, ...change };
    this.ask({ type: "rules", rules: this.#wishedRules });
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
    this.#seat &&= { ...this.#seat, dismissed: this.guest.round?.round };
    this.#keepSeat();
    this.changed.raise();
  }

  retry(): void {
    this.#connection.retry();
  }

  giveUpSeat(): void {
    this.#connection.close(true);
  }

  dispose(): void {
    this.#listening.abort();
    this.#connection.close(false);
    this.guest.dispose();
  }
}
