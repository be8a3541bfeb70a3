import { OuroError } from "../engine/index.ts";
import { text } from "../language/index.ts";
import type { Mixer } from "./audio/mixer.ts";
import { HOME_TUNE, SHELL_SOUNDS } from "./audio/sounds.ts";
import type { Cabinet, GameModule, Heading, Link, Session } from "./cabinet.ts";
import { showLink } from "./link.ts";
import { Signal } from "./signal.ts";
import { bestScore, keepScore } from "./storage/bests.ts";

export type Screen = "home" | "ready" | "playing" | "paused" | "over";

/** The moment that a player gets to find the keys again after a pause. */
export const RESUME_HOLD_MS = 600;
const LONGEST_QUOTED_NAME = 40;

export interface Play {
  readonly link: Link;
  readonly module: GameModule;
  readonly session: Session;
  /** The best score before this game. */
  readonly bestBefore: number;
}

/** Which screen shows, and every way from one to another. Input calls it, and the screens render what it says. */
export class Arcade {
  readonly changed = new Signal();
  readonly cabinets: readonly Cabinet[];
  readonly #mixer: Mixer;
  screen: Screen = "home";
  play: Play | undefined;
  notice: string | undefined;
  settingsOpen = false;
  /** What is left of the wait after a resume, or before a game starts itself again. */
  waitMs = 0;
  /** Counts the links followed, so that a slow load cannot overtake a later choice. */
  #visit = 0;

  constructor(cabinets: readonly Cabinet[], mixer: Mixer) {
    this.cabinets = cabinets;
    this.#mixer = mixer;
  }

  /** Goes where the player chose. The empty link is home. */
  choose(link: Link): void {
    this.#mixer.play(SHELL_SOUNDS.select);
    this.notice = undefined;
    showLink(link, "push");
    void this.follow(link);
  }

  playFirst(): void {
    this.choose(this.cabinets[0].tiles()[0].link);
  }

  quit(): void {
    this.choose({});
  }

  /** Goes where the address says. */
  async follow(link: Link): Promise<void> {
    const visit = ++this.#visit;
    this.settingsOpen = false;
    const id = link.game?.toLowerCase();
    const cabinet = this.cabinets.find((each) => each.id === id);
    if (id === undefined) return this.#showHome();
    if (!cabinet) return this.#giveUp(text.failure.unknownGame(link.game.slice(0, LONGEST_QUOTED_NAME)));
    try {
      const loading = cabinet.load();
      const module = loading instanceof Promise ? await loading : loading;
      if (visit === this.#visit) this.#open(link, module);
    } catch (error) {
      console.error(error);
      if (visit === this.#visit) this.#giveUp(text.failure.notLoaded);
    }
  }

  restart(link: Link | undefined = this.play?.link): void {
    if (!this.play || !link) return;
    if (link !== this.play.link) showLink(link, "replace");
    this.#open(link, this.play.module);
  }

  /** Starts a game that is ready, or resumes a paused one. */
  proceed(): void {
    if (this.screen === "ready") {
      this.play?.session.start();
      this.#show("playing");
    } else if (this.screen === "paused") {
      this.#mixer.play(SHELL_SOUNDS.resume);
      this.#show("playing", RESUME_HOLD_MS);
    }
  }

  steer(heading: Heading): void {
    this.proceed();
    if (this.screen === "playing") this.play?.session.steer(heading);
  }

  pause(): void {
    if (this.screen === "over" && this.waitMs > 0) this.restart();
    if (this.screen !== "playing") return;
    this.#mixer.play(SHELL_SOUNDS.pause);
    this.#show("paused");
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
    if (this.waitMs > 0) this.#wait(ms);
    else if (this.screen === "playing" && this.play) this.#playOn(this.play, ms);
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

  #playOn({ session, bestBefore }: Play, ms: number): void {
    const { game } = session;
    const scoreBefore = game.score;
    try {
      session.advance(ms);
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      this.#giveUp(text.failure.stopped(error.message));
      return;
    }
    if (bestBefore > 0 && scoreBefore <= bestBefore && game.score > bestBefore) this.#mixer.play(SHELL_SOUNDS.best);
    if (game.status !== "running") this.#show("over", game.status === "over" ? session.restartsAfterMs : 0);
    else if (game.score !== scoreBefore) this.changed.raise();
  }

  #open(link: Link, module: GameModule): void {
    this.#close();
    try {
      const session = module.open(link, this.#mixer);
      this.play = { link, module, session, bestBefore: bestScore(session.recordKey) };
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      this.#giveUp(text.failure.cannotOpen(error.message));
      return;
    }
    this.#show("ready");
  }

  #keepScore(): void {
    if (this.play) keepScore(this.play.session.recordKey, this.play.session.game.score);
  }

  #close(): void {
    this.#keepScore();
    this.play?.session.dispose();
    this.play = undefined;
  }

  #showHome(): void {
    this.#close();
    this.#show("home");
  }

  #giveUp(notice: string): void {
    showLink({}, "replace");
    this.notice = notice;
    this.#showHome();
  }

  #show(screen: Screen, waitMs = 0): void {
    this.screen = screen;
    this.waitMs = waitMs;
    this.#keepScore();
    this.#mixer.playMusic(this.play?.module.tune ?? HOME_TUNE);
    this.#mixer.setMuffled(screen === "paused" || (screen === "over" && waitMs === 0));
    this.changed.raise();
  }
}
