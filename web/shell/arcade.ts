import { isOutOfMemory } from "../engine/faults.ts";
import { OuroError } from "../engine/index.ts";
import { text } from "../language/index.ts";
import type { Mixer } from "./audio/mixer.ts";
import { HOME_TUNE, SHELL_SOUNDS } from "./audio/sounds.ts";
import type { Cabinet, Heading, Link, Tile } from "./cabinet.ts";
import { showLink } from "./link.ts";
import { Signal } from "./signal.ts";
import { keepScore } from "./storage/bests.ts";
import { type Destination, type OpenPage, type Play, recordOf, revisit, visit } from "./visit.ts";

export type Screen = "home" | "loading" | "page" | "ready" | "playing" | "paused" | "over";

/** The moment that a player gets to find the keys again after a pause. */
export const RESUME_HOLD_MS = 600;

/** Which screen shows, and every way from one to another. Input calls it, and the screens render what it says. */
export class Arcade {
  readonly changed = new Signal();
  readonly cabinets: readonly Cabinet[];
  readonly #mixer: Mixer;
  screen: Screen = "loading";
  /** How long the present screen of a game has shown. */
  shownMs = 0;
  play: Play | undefined;
  page: OpenPage | undefined;
  notice: string | undefined;
  settingsOpen = false;
  /** What is left of the wait after a resume, or before a game starts itself again. */
  waitMs = 0;
  /** Counts the links followed, so that a slow load cannot overtake a later choice. */
  #visits = 0;

  constructor(cabinets: readonly Cabinet[], mixer: Mixer) {
    this.cabinets = cabinets;
    this.#mixer = mixer;
  }

  get tiles(): Tile[] {
    return this.cabinets.flatMap((cabinet) => cabinet.tiles?.() ?? []);
  }

  /** Goes where the player chose. The empty link is home. */
  choose(link: Link): void {
    this.#mixer.play(SHELL_SOUNDS.select);
    this.notice = undefined;
    showLink(link, "push");
    this.follow(link);
  }

  playFirst(): void {
    this.choose(this.tiles[0].link);
  }

  quit(): void {
    this.choose({});
  }

  /** Back to where the game was chosen. */
  leave(): void {
    this.choose(this.play?.session.back?.link ?? {});
  }

  /** From the end of a game to the next, or to the same again. */
  playOn(): void {
    this.restart(this.play?.session.ending?.next?.link);
  }

  /** Goes where the address says. */
  follow(link: Link): void {
    this.settingsOpen = false;
    this.#go(() => visit(this.cabinets, link, this.#mixer));
  }

  restart(link: Link | undefined = this.play?.session.again ?? this.play?.link): void {
    const { play } = this;
    if (!play || !link) return;
    if (link !== play.link) showLink(link, "replace");
    this.#go(() => revisit(play.module, link, this.#mixer));
  }

  /** Starts a game that is ready, or resumes a paused one. */
  proceed(): void {
    if (this.screen === "ready") {
      this.play?.session.start();
      // One person's key starts everyone, so the others get a moment.
      this.#show("playing", (this.play?.session.people ?? 1) > 1 ? RESUME_HOLD_MS : 0);
    } else if (this.screen === "paused") {
      this.#mixer.play(SHELL_SOUNDS.resume);
      this.#show("playing", this.play?.session.playsItself ? 0 : RESUME_HOLD_MS);
    }
  }

  steer(heading: Heading, player = 0): void {
    this.proceed();
    if (this.screen === "playing") this.play?.session.steer?.(heading, player);
  }

  /** A game that was about to start itself again waits at its start. */
  pause(): void {
    if (this.screen === "over" && this.waitMs > 0) this.restart();
    if (this.screen !== "playing") return;
    this.play?.session.pause?.();
    this.#mixer.play(SHELL_SOUNDS.pause);
    this.#show("paused");
  }

  /** The player is still firing at a game that has ended, so the end stays fresh. */
  linger(): void {
    this.shownMs = 0;
  }

  showSettings(open: boolean): void {
    if (open) this.pause();
    this.settingsOpen = open;
    this.changed.raise();
  }

  showNotice(notice: string | undefined): void {
    this.notice = notice;
    this.changed.raise();
  }

  /** Lets `ms` of real time pass. */
  advance(ms: number): void {
    this.shownMs += ms;
    if (this.waitMs > 0) this.#wait(ms);
    else if (this.screen === "playing" && this.play) this.#advanceGame(this.play, ms);
  }

  #wait(ms: number): void {
    this.waitMs = Math.max(0, this.waitMs - ms);
    if (this.waitMs > 0) return;
    if (this.screen === "over") {
      this.restart();
      this.proceed();
    }
    this.changed.raise();
  }

  #advanceGame({ session, bestBefore }: Play, ms: number): void {
    const { game } = session;
    const [scoreBefore, recordBefore] = [game.score, recordOf(session)];
    try {
      session.advance(ms);
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      this.#go(() => ({
        notice: isOutOfMemory(error) ? text.failure.outOfMemory : text.failure.stopped(error.message),
      }));
      return;
    }
    if (bestBefore > 0 && recordBefore <= bestBefore && recordOf(session) > bestBefore)
      this.#mixer.play(SHELL_SOUNDS.best);
    if (game.status !== "running") this.#show("over", game.status === "over" ? session.restartsAfterMs : 0);
    else if (game.score !== scoreBefore && session.recordKey) this.changed.raise();
  }

  #keepScore(): void {
    const session = this.play?.session;
    if (session?.recordKey) keepScore(session.recordKey, recordOf(session));
  }

  /** The old game is closed first, so that the new one has its memory and knows its score. */
  #go(travel: () => Destination | Promise<Destination>): void {
    const visits = ++this.#visits;
    this.#keepScore();
    this.play?.session.dispose();
    this.play = this.page = undefined;
    const destination = travel();
    if (destination instanceof Promise) {
      this.#show("loading");
      void destination.then((late) => (visits === this.#visits ? this.#arrive(late) : late.play?.session.dispose()));
    } else {
      this.#arrive(destination);
    }
  }

  #arrive({ play, page, notice }: Destination): void {
    this.play = play;
    this.page = page;
    if (notice) showLink({}, "replace");
    if (notice) this.settingsOpen = false;
    this.notice = notice ?? this.notice;
    this.#show(play ? "ready" : page ? "page" : "home");
    if (play?.session.playsItself) this.proceed();
  }

  #show(screen: Screen, waitMs = 0): void {
    this.screen = screen;
    this.shownMs = 0;
    this.waitMs = waitMs;
    this.#keepScore();
    if (screen !== "loading") this.#mixer.playMusic(this.play?.session.tune ?? HOME_TUNE);
    this.#mixer.setMuffled(screen === "paused" || (screen === "over" && waitMs === 0));
    this.changed.raise();
  }
}
