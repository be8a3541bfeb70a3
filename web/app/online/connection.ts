import { signal } from "@preact/signals";
import { LIMITS } from "../../engine/limits.ts";
import { Guest, type Round } from "../../engine/online/guest.ts";
import { tidyName } from "../../engine/online/names.ts";
import { newsBetween } from "../../engine/online/news.ts";
import {
  type ClientMessage,
  COLOURS,
  type FromServer,
  isUnderWay,
  type Member,
  PROTOCOL,
  type ServerMessage,
} from "../../engine/online/protocol.ts";
import { FIRST_RULES, isSameRules, type Rules } from "../../engine/online/rules.ts";
import { text } from "../language/index.ts";
import { playerColour } from "../snake/looks/worn.ts";
import { NewsFeed } from "./news.tsx";
import { RoomSocket, type SocketState } from "./socket.ts";
import { keepSeat, playerName, type Seat, seatIn } from "./storage.ts";

export function isConnected({ presence }: Member): boolean {
  return presence === "here" || presence === "away";
}

/** The players who are connected, and how many of them are ready. */
export function readiness(members: readonly Member[] = []): { readonly ready: number; readonly all: number } {
  const players = members.filter((member) => member.playing && isConnected(member));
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
  readonly news = new NewsFeed();
  /** Why the last request was refused, or that the match was lost. */
  readonly remark = signal<string>();
  readonly #socket: RoomSocket;
  #seat: Seat | undefined;
  #requestedRules: Rules | undefined;
  /** Those of a room that the server has lost, until the new room has rules of its own. */
  #lostRules: Rules | undefined;
  /** Space was pressed before the server could be told. */
  #wantsToBeReady = false;
  #isElsewhere = false;
  #saidAway = false;
  #onReplay: ((replay: FromServer<"replay">) => void) | undefined;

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
    // A newer release may have stored a snake that this one lacks.
    const chosen = playerColour.value ?? COLOURS;
    const wishes = {
      name: ownName(),
      colour: me?.colour ?? (chosen < COLOURS ? chosen : undefined),
      watch: me && !me.playing,
    };
    return { type: "hello", protocol: PROTOCOL, token, spare, wasHost: this.#seat?.last?.isHost, ...wishes };
  }

  #receive(message: ServerMessage): void {
    // Members are numbered within a room, so nothing is compared across a restart, or with a seat that was lost.
    const before = this.#seat?.last && this.guest.room;
    this.guest.receive(message);
    switch (message.type) {
      case "tick":
      case "turned":
      case "pong":
        return;
      case "welcome":
        this.#enter(message);
        break;
      case "rules":
        this.#hearRules(message.rules);
        break;
      case "room":
        this.#hearRoom(before, message);
        break;
      case "refused":
        this.#hearRefusal(message);
        break;
      case "replay":
        this.#onReplay?.(message);
        break;
      case "round":
        this.#lostRules = undefined;
        this.news.dropStale();
        this.remark.value = undefined;
    }
    this.changes.value++;
  }

  #enter({ token, instance }: FromServer<"welcome">): void {
    const last = this.#seat?.last;
    if (last && last.instance !== instance) {
      this.#lostRules = last.rules;
      this.#wantsToBeReady = false;
      this.remark.value = text.online.restarted;
    }
    if (token !== this.#seat?.token) this.#seat = { room: this.name, token };
    this.#keepSeat();
    this.#requestedRules = undefined;
    this.#saidAway = false;
    this.#tellPresence();
    if (this.#wantsToBeReady) this.setReady(true);
  }

  #hearRules(rules: Rules): void {
    const last = this.#seat?.last;
    const isOwn = this.#requestedRules !== undefined;
    const isRestored = this.#lostRules !== undefined && isSameRules(rules, this.#lostRules);
    if (isSameRules(this.rules, rules)) this.#requestedRules = undefined;
    if (!last || isSameRules(last.rules, rules)) return;
    if (!isOwn && !isRestored) this.news.addRules(last.rules, rules, last.isUnderWay);
    this.#lostRules = undefined;
    this.#remember({ ...last, rules, isUnderWay: false });
  }

  #hearRoom(before: FromServer<"room"> | undefined, room: FromServer<"room">): void {
    const { welcome, rules, isHost } = this.guest;
    if (!welcome) return;
    for (const news of before ? newsBetween(before, room, welcome.you) : []) {
      this.news.addPeople(news, news.member.id === welcome.you);
    }
    if (this.#lostRules && isHost) {
      if (isSameRules(rules, FIRST_RULES)) this.#requestRules(this.#lostRules);
      this.#lostRules = undefined;
    }
    this.#remember({ instance: welcome.instance, rules, isHost, isUnderWay: isUnderWay(room) });
  }

  #remember(last: Seat["last"]): void {
    this.#seat &&= { ...this.#seat, last };
    this.#keepSeat();
  }

  #hearRefusal({ why, message }: FromServer<"refused">): void {
    if (why === "turn") return;
    this.#requestedRules = undefined;
    // The form is for the host alone, so this was a restoring of the rules that the true host's return overtook.
    if (why === "not-host") return;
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
    this.tell(undefined);
    this.#requestRules({ ...this.rules, ...change });
    this.changes.value++;
  }

  #requestRules(rules: Rules): void {
    this.#requestedRules = rules;
    this.guest.send({ type: "rules", rules });
  }

  chooseColour(colour: number): void {
    playerColour.update(() => colour);
    this.ask({ type: "colour", colour });
  }

  rename(typed: string): void {
    playerName.update(() => tidyName(typed));
    this.ask({ type: "name", name: ownName() });
  }

  askForReplay(round: number, then: (replay: FromServer<"replay">) => void): void {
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

  /** The token stays, for the wins. A room with no match to keep may close, and that is no news. */
  giveUpSeat(): void {
    const last = this.#seat?.last;
    this.#remember(last?.isUnderWay ? { ...last, isHost: false } : undefined);
    this.#socket.close(true);
  }
}
