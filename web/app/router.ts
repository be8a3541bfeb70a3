// Which screen shows, and every way from one to another. What is ready at once shows at once, so that a key acts
// within its own frame.

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { isOutOfMemory } from "../engine/error.ts";
import { OuroError } from "../engine/index.ts";
import { MENU_SOUNDS } from "../player/audio/menu-sounds.ts";
import type { Mixer } from "../player/audio/mixer.ts";
import type { Phase } from "../player/input/controls.ts";
import type { Input } from "../player/input/input.ts";
import type { Actions } from "./actions.ts";
import { explain } from "./failures.ts";
import { text } from "./language/index.ts";
import { type Link, showLink } from "./link.ts";
import { after, firstPlaceAt, type GamePlace, isSame, type Place, placeAt, type Soon, type Trip } from "./place.ts";
import type { Play } from "./play.ts";
import type { FindRoute, GameRoute, Visit, Way } from "./route.ts";
import type { Question } from "./screens/ask.tsx";
import { questionBefore } from "./stakes.ts";
import { unfinishedGames, withoutLocked } from "./storage/games.ts";
import { askToPersist } from "./storage/persist.ts";

function noticeOf(error: unknown, refused: (reason: string) => string): string {
  if (isOutOfMemory(error)) return text.failure.outOfMemory;
  if (error instanceof OuroError) return refused(error.message);
  console.error(error);
  return explain(error);
}

export class Router {
  readonly place = signal<Place>({ kind: "loading" });
  readonly notice = signal<string>();
  /** Like a notice, but it needs no answer and goes when the player moves on. It may offer a game to continue. */
  readonly remark = signal<{ readonly words: string; readonly continues?: Link }>();
  readonly isSettingsOpen = signal(false);
  readonly registered = new Set<Actions>();
  readonly mixer: Mixer;
  readonly #findRoute: FindRoute;
  readonly #loadRecords: Visit["loadRecords"];
  #input: Input | undefined;
  /** Ends the present visit, so that a slow load cannot overtake a later choice. */
  #visit = new AbortController();
  /** A game that waits at its end, for as long as the player stays with the route that is called `during`. */
  #behind: { readonly place: GamePlace; readonly visit: AbortController; readonly during: string } | undefined;

  constructor(findRoute: FindRoute, mixer: Mixer, loadRecords: Visit["loadRecords"]) {
    this.#findRoute = findRoute;
    this.mixer = mixer;
    this.#loadRecords = loadRecords;
  }

  get game(): GamePlace | undefined {
    const place = this.place.value;
    return place.kind === "game" ? place : undefined;
  }

  get play(): Play | undefined {
    return this.game?.screen.play;
  }

  /** The value of `<body data-screen>`. */
  get screen(): "home" | "loading" | "page" | Phase {
    const place = this.place.value;
    return place.kind === "game" ? place.screen.play.phase.value : place.kind;
  }

  get actions(): Actions {
    return Object.assign({}, ...this.registered);
  }

  get hasGameBehind(): boolean {
    return this.#behind !== undefined;
  }

  /** Goes where the address says as the page opens. */
  start(link: Link, input: Input): void {
    this.#input = input;
    this.#go((signal) => firstPlaceAt(link, this.#trip(signal)), "game" in link);
  }

  /** Goes where the player chose. A game in progress is stored. The empty link is home. */
  choose(link: Link): void {
    this.#unlessDeclined(this.#questionBefore("quit", link), () => this.#choose(link));
  }

  /** Goes where the address says. A game in progress is stored, and one that waits behind comes back. */
  follow(link: Link): void {
    const { game } = this;
    const stay = (): void => game && showLink(game.link, "push");
    this.#unlessDeclined(this.#questionBefore("address", link), () => this.#follow(link), stay);
  }

  /** Opens another game of the route on screen. */
  restart(link?: Link): void {
    this.#unlessDeclined(this.#questionBefore("restart", link), () => this.#restart(link));
  }

  /** Restarts under changed rules. Calls `store` first, or else `declined`. */
  reopen(link: Link, store?: () => void, declined?: () => void): void {
    const go = (): void => {
      store?.();
      this.#restart(link);
    };
    this.#unlessDeclined(this.#questionBefore("rules", link), go, declined);
  }

  /** Goes to `back`, or else to the game that waits behind, or else home. Calls `onLeave` first, unless the player stays. */
  leave(back?: Link, onLeave?: () => void): void {
    const link = back ?? this.#behind?.place.link ?? {};
    this.#unlessDeclined(this.#questionBefore("quit", link), () => {
      onLeave?.();
      if (back || !this.#behind) this.#choose(link);
      else this.#comeBack("push");
    });
  }

  /** Whether anything would be lost with the page. */
  hasStake(): boolean {
    return this.#questionBefore("unload", {}) !== undefined;
  }

  /** Goes to `link` while the game on screen waits behind it, for `leave` to come back to. */
  openInFront(link: Link): void {
    const place = this.game;
    if (!place) return;
    this.#behind?.visit.abort();
    // The browser's Back is known by this address, however the game's was typed.
    showLink(place.link, "replace");
    this.#behind = { place, visit: this.#visit, during: link.game };
    this.#visit = new AbortController();
    this.#choose(link);
  }

  /** Stores a game in progress, and ends every visit. */
  stop(): void {
    this.game?.screen.autosave?.suspend();
    this.#behind?.visit.abort();
    this.#visit.abort();
  }

  showSettings(open: boolean): void {
    if (open) this.actions.pause?.();
    this.isSettingsOpen.value = open;
  }

  showNotice(notice: string | undefined): void {
    this.notice.value = notice;
    this.remark.value = undefined;
  }

  /** A game that waits behind is lost too, if the way leads `to` somewhere else. */
  #questionBefore(way: Way, to?: Link): Question | undefined {
    const behind = this.#behind;
    const endsBehind = behind && to && to.game !== behind.during && !isSame(to, behind.place.link);
    const question = this.game && questionBefore(way, this.game.screen, to);
    return question ?? (endsBehind ? questionBefore(way, behind.place.screen, to) : undefined);
  }

  #unlessDeclined(question: Question | undefined, go: () => void, declined?: () => void): void {
    if (question) void this.#ask(question, go, declined);
    else go();
  }

  async #ask(question: Question, go: () => void, declined?: () => void): Promise<void> {
    const { signal } = this.#visit;
    this.actions.pause?.();
    const isYes = await import("./screens/ask.tsx").then(
      ({ ask }) => !signal.aborted && ask(question),
      (error) => this.showNotice(explain(error)),
    );
    if (!signal.aborted) (isYes ? go : declined)?.();
  }

  #choose(link: Link): void {
    this.mixer.play(MENU_SOUNDS.select);
    showLink(link, "push");
    this.#follow(link);
  }

  #follow(link: Link): void {
    const isKept = this.game?.screen.autosave?.suspend() ?? false;
    this.isSettingsOpen.value = false;
    this.notice.value = undefined;
    if (this.#behind && isSame(this.#behind.place.link, link)) this.#comeBack("replace");
    else this.#go((signal) => placeAt(link, this.#trip(signal)), isKept);
  }

  #restart(link = this.game?.link): void {
    const { game } = this;
    if (!game || !link) return;
    if (link !== game.link) showLink(link, "replace");
    this.#go((signal) => this.#open(game.route, link, signal, { canvas: game.screen.play.player.canvas }));
  }

  #comeBack(how: "push" | "replace"): void {
    if (!this.#behind) return;
    const { place, visit } = this.#behind;
    this.#behind = undefined;
    this.#endVisit(visit);
    showLink(place.link, how);
    place.screen.play.renewEnd();
    this.place.value = place;
  }

  #endVisit(next: AbortController): void {
    // Until the next screen has rendered, the old one's actions would work a destroyed player.
    if (this.game) this.registered.clear();
    this.#visit.abort();
    this.#visit = next;
    this.remark.value = undefined;
  }

  /** The old game is closed first, so that the new one has its memory and knows its score. */
  #go(travel: (signal: AbortSignal) => Soon<Place>, remindsOfUnfinished = false): void {
    this.game?.screen.autosave?.finish();
    this.#endVisit(new AbortController());
    const { signal } = this.#visit;
    const arrive = (place: Place): void => {
      if (!signal.aborted) this.#arrive(place, remindsOfUnfinished);
    };
    const fail = (error: unknown): void => {
      if (!signal.aborted) this.#goHome(noticeOf(error, text.failure.cannotOpen));
    };
    let place: Soon<Place>;
    try {
      place = travel(signal);
    } catch (error) {
      this.place.value = { kind: "loading" };
      fail(error);
      return;
    }
    if (place instanceof Promise) {
      this.place.value = { kind: "loading" };
      place.then(arrive, fail);
    } else {
      arrive(place);
    }
  }

  #goHome(notice: string): void {
    this.#go(() => ({ kind: "home", notice }));
  }

  #arrive(place: Place, remindsOfUnfinished: boolean): void {
    const game = place.kind === "game" ? place : undefined;
    this.place.value = place;
    if (this.#behind && this.#behind.during !== game?.link.game) {
      this.#behind.visit.abort();
      this.#behind = undefined;
    }
    if (place.kind === "home" && place.notice) {
      showLink({}, "replace");
      this.isSettingsOpen.value = false;
      this.notice.value = place.notice;
    }
    if (!game) void askToPersist();
    if (game?.isResumed) showLink(game.link, "replace");
    else if (remindsOfUnfinished && !(place.kind === "page" && place.route.listsUnfinished)) void this.#remind();
  }

  async #remind(): Promise<void> {
    const { signal } = this.#visit;
    const [game] = await withoutLocked(unfinishedGames());
    if (!game || signal.aborted || this.screen === "playing") return;
    this.remark.value = { words: text.unfinished.kept, continues: { ...game.link, resume: game.id } };
  }

  #trip(signal: AbortSignal): Trip {
    return { findRoute: this.#findRoute, open: (route, link, resumed) => this.#open(route, link, signal, { resumed }) };
  }

  #open(route: GameRoute, link: Link, signal: AbortSignal, inherited: Pick<Visit, "canvas" | "resumed">): Soon<Place> {
    signal.throwIfAborted();
    const visit: Visit = {
      link,
      signal,
      ...inherited,
      mixer: this.mixer,
      input: this.#input,
      loadRecords: this.#loadRecords,
      playAgain: () => {
        this.#restart();
        this.game?.screen.autosave?.markSelfStarted();
        this.play?.player.play();
      },
      fail: (error) => this.#goHome(noticeOf(error, text.failure.stopped)),
      showProgress: (label, share) => {
        const [place, percent] = [this.place.peek(), Math.floor(share * 100)];
        const isNews = place.kind === "loading" && place.progress?.percent !== percent;
        if (isNews && !signal.aborted) this.place.value = { kind: "loading", progress: { label, percent } };
      },
      relink: (next) => {
        const { game } = this;
        if (!game || signal !== this.#visit.signal) return;
        showLink(next, "replace");
        this.place.value = { ...game, link: next };
      },
      comeBack: () => this.#behind?.visit.signal === signal && this.#comeBack("push"),
    };
    return after(route.open(visit), (screen) => ({
      kind: "game",
      link,
      route,
      screen,
      isResumed: Boolean(visit.resumed),
    }));
  }
}

export const RouterContext = createContext<Router | undefined>(undefined);

export function useRouter(): Router {
  return useContext(RouterContext) as Router;
}

/** Registers actions for as long as the component shows. */
export function useActions(actions: Actions): void {
  const { registered } = useRouter();
  useLayoutEffect(() => {
    registered.add(actions);
    return () => void registered.delete(actions);
  });
}
