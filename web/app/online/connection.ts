import { signal } from "@preact/signals";
import { LIMITS } from "../../engine/limits.ts";
import { Guest, type Round } from "../../engine/online/guest.ts";
import { tidyName } from "../../engine/online/names.ts";
import type { Entrant, Member } from "../../engine/online/protocol.ts";
import { type ClientMessage, type FromServer, PROTOCOL, type ServerMessage } from "../../engine/online/protocol.ts";
import { isSameRules, type Rules } from "../../engine/online/rules.ts";
import { text } from "../language/index.ts";
import { RoomSocket, type SocketState } from "./socket.ts";
import { keepSeat, playerName, type Seat, seatIn } from "./storage.ts";

export function nameOf({ member = 1, bot, name }: Entrant): string {
  return bot === undefined ? name || text.rivals.player(member - 1) : text.rivals.bot(bot);
}

export function nameOfMember({ id, name }: Member): string {
  return nameOf({ member: id, name });
}

/** The players who are connected, and how many of them are ready. */
export function readiness(members: readonly Member[] = []): { readonly ready: number; readonly all: number } {
  const players = members.filter(({ playing, presence }) => playing && presence !== "dropped");
  return { ready: players.filter(({ ready }) => ready).length, all: players.length };
}

function ownName(): string {
  return [...tidyName(playerName.value)].slice(0, LIMITS.room.playerNameLength).join("");
}

/** What a person can do in a room, and what the screens show of it. A component that reads it follows its changes. */
export class RoomConnection {
  readonly changes = signal(0);
  readonly name: string;
  readonly #guest = new Guest(
    (message) => this.#socket.send(message),
    () => performance.now(),
  );
  /** Why the last request was refused. */
  readonly remark = signal<string>();
  readonly #socket: RoomSocket;
  #seat: Seat | undefined;
  #requestedRules: Rules | undefined;
  /** Space was pressed before the server could be told. */
  #wantsToBeReady = false;
  #isElsewhere = false;
  #saidAway = false;
  #onReplay: ((replay: string) => void) | undefined;

  constructor(room: string, signal: AbortSignal) {
    this.name = room;
    this.#seat = seatIn(room, "sessionStorage");
    this.#socket = new RoomSocket(room, {
      hello: () => this.#hello(),
      ping: () => this.guest.ping(),
      receive: (message) => this.#receive(message),
      stateChanged: () => this.changes.value++,
    });
    document.addEventListener("visibilitychange", () => this.#tellPresence(), { signal });
    addEventListener("pagehide", () => this.#keepSeat(), { signal });
    signal.addEventListener("abort", () => {
      this.#socket.close(false);
      this.#guest.dispose();
    });
  }

  get guest(): Guest {
    void this.changes.value;
    return this.#guest;
  }

  get state(): SocketState {
    void this.changes.value;
    return this.#socket.state;
  }

  /** The round on screen, if the lobby is not. */
  get round(): Round | undefined {
    return this.guest.round?.round === this.#seat?.dismissed ? undefined : this.guest.round;
  }

  /** The rules as the host last chose them, so that one change cannot undo another that is still on its way. */
  get rules(): Rules {
    const { rules } = this.guest;
    return this.#requestedRules ?? rules;
  }

  #hello(): ClientMessage {
    const { me } = this.guest;
    const [token, spare] = [
      this.#seat?.token,
      this.guest.welcome ? undefined : seatIn(this.name, "localStorage")?.token,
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
        if (isSameRules(this.rules, message.rules)) this.#requestedRules = undefined;
        if (hadRound && !this.round) this.remark.value = text.online.rulesChanged;
        break;
      case "refused":
        this.#hearRefusal(message);
        break;
      case "replay":
        this.#onReplay?.(message.replay);
        break;
      case "round":
        this.remark.value = undefined;
    }
    this.changes.value++;
  }

  #enter(token: string): void {
    if (token !== this.#seat?.token) this.#seat = { room: this.name, token };
    this.#keepSeat();
    this.#requestedRules = undefined;
    this.#saidAway = false;
    this.#tellPresence();
    if (this.#wantsToBeReady) this.setReady(true);
  }

  #hearRefusal({ why, message }: FromServer<"refused">): void {
    if (why === "turn") return;
    this.#requestedRules = undefined;
    this.remark.value = why === "level" ? text.online.badLevel(message) : text.online.refusals[why];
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
    this.remark.value = remark;
  }

  setReady(ready: boolean): void {
    this.#wantsToBeReady = ready && this.state !== "open";
    if (this.guest.me?.playing !== false) this.ask({ type: "ready", ready });
  }

  changeRules(change: Partial<Rules>): void {
    this.#requestedRules = { ...this.rules, ...change };
    this.ask({ type: "rules", rules: this.#requestedRules });
    this.changes.value++;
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
    this.changes.value++;
  }

  retry(): void {
    this.#socket.retry();
  }

  giveUpSeat(): void {
    this.#socket.close(true);
  }
}
