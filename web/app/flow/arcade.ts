import { isOutOfMemory } from "../../engine/error.ts";
import { OuroError } from "../../engine/index.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import { HOME_TUNE, SHELL_SOUNDS } from "../../player/audio/sounds.ts";
import type { Cabinet, Heading, Link, Remote, Tile } from "../cabinet.ts";
import { text } from "../language/index.ts";
import { showLink } from "../link.ts";
import { Signal } from "../signal.ts";
import { saveScore, unfinishedGames, withoutLocked } from "../storage/games.ts";
import { type Archive, Keeper } from "./keeper.ts";
import { type Destination, firstVisit, type OpenPage, type Play, recordOf, revisit, visit } from "./visit.ts";

type Screen = "home" | "loading" | "page" | "ready" | "playing" | "paused" | "over";

/** The moment that a player gets to find the keys again after a pause. */
export const RESUME_HOLD_MS = 600;

function isSame(one: Link, other: Link): boolean {
  return Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
}

/** Which screen shows, and every way from one to another. Input calls it, and the screens render what it says. */
export class Arcade {
  readonly changed = new Signal();
  readonly cabinets: readonly Cabinet[];
  readonly #mixer: Mixer;
  readonly #archive: Archive;
  #keeper: Keeper | undefined;
  screen: Screen = "loading";
  /** How long the present screen of a game has shown. */
  shownMs = 0;
  play: Play | undefined;
  page: OpenPage | undefined;
  notice: string | undefined;
  /** A remark that needs no answer, and goes when the player moves on. */
  remark: string | undefined;
  settingsOpen = false;
  /** What is left of the wait after a resume, or before a game starts itself again. */
  waitMs = 0;
  /** Counts the links followed, so that a slow load cannot overtake a later choice. */
  #visits = 0;
  /** A game that waits at its end, for as long as the player stays with the `game` of that name. */
  #aside: { readonly play: Play; readonly during: string } | undefined;

  constructor(cabinets: readonly Cabinet[], mixer: Mixer, archive: Archive) {
    this.#archive = archive;
    this.cabinets = cabinets;
    this.#mixer = mixer;
  }

  get tiles(): Tile[] {
    return this.cabinets.flatMap((cabinet) => cabinet.tiles?.() ?? []);
  }

  /** Goes where the player chose. The empty link is home. */
  choose(link: Link): void {
    this.#mixer.play(SHELL_SOUNDS.select);
    this.#closeGame();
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
    const back = this.play?.session.back;
    this.play?.session.remote?.quit();
    if (back || !this.#aside) this.choose(back?.link ?? {});
    else this.#comeBack(this.#aside.play, "push");
  }

  get leadsBack(): boolean {
    return this.#aside !== undefined;
  }

  /** Leaves a game that has ended for `link`, from where `leave` comes back to it. */
  stepAside(link: Link): void {
    if (!this.play) return;
    this.#aside?.play.session.dispose();
    // The browser's Back is known by this address, however the game's was typed.
    showLink(this.play.link, "replace");
    this.#aside = { play: this.play, during: link.game };
    this.play = undefined;
    this.choose(link);
  }

  #comeBack(play: Play, how: "push" | "replace"): void {
    this.#visits++;
    this.play?.session.dispose();
    this.#aside = undefined;
    this.play = play;
    showLink(play.link, how);
    this.#show(play.session.remote?.screen ?? "over");
  }

  /** A game that was about to start itself again stays at its end. */
  stay(): void {
    if (this.screen === "over" && this.waitMs > 0) this.#show("over");
  }

  /** From the end of a game to the next, or to the same again. */
  playOn(): void {
    this.play?.session.remote?.confirm();
    this.restart(this.play?.session.ending?.next?.link);
  }

  /** Goes where the address says as the page opens, or back to a game that was left. */
  open(link: Link): void {
    this.#go(() => firstVisit(this.cabinets, link, this.#mixer), "game" in link);
  }

  /** Goes where the address says. A game in progress is kept, and one that waits at its end comes back. */
  follow(link: Link): void {
    const leavesGame = this.#keeper?.save(false) ?? false;
    this.#keeper = undefined;
    this.settingsOpen = false;
    this.notice = undefined;
    const waiting = this.#aside?.play;
    if (waiting && isSame(waiting.link, link)) this.#comeBack(waiting, "replace");
    else this.#go(() => visit(this.cabinets, link, this.#mixer), leavesGame);
  }

  /** Stores the game in progress. `open` is false if the page is going away. */
  saveGame(open: boolean): void {
    this.#keeper?.save(open);
  }

  restart(link: Link | undefined = this.play?.session.again ?? this.play?.link): void {
    const { play } = this;
    if (!play || !link || play.session.remote) return;
    if (link !== play.link) showLink(link, "replace");
    this.#go(() => revisit(play.module, link, this.#mixer));
  }

  /** Starts a game that is ready, or resumes a paused one. */
  proceed(): void {
    const remote = this.play?.session.remote;
    if (remote) {
      if (this.screen === "ready") remote.confirm();
    } else if (this.screen === "ready") {
      this.play?.session.start();
      // One person's key starts everyone, so the others get a moment.
      this.#show("playing", (this.play?.session.people ?? 1) > 1 ? RESUME_HOLD_MS : 0);
    } else if (this.screen === "paused") {
      this.#mixer.play(SHELL_SOUNDS.resume);
      this.#show("playing", this.play?.session.playsItself ? 0 : RESUME_HOLD_MS);
    }
  }

  steer(heading: Heading, player = 0): void {
    if (!this.play?.session.remote) this.proceed();
    if (this.screen === "playing") this.play?.session.steer?.(heading, player);
  }

  /** A game that was about to start itself again waits at its start. */
  pause(): void {
    if (this.screen === "over" && this.waitMs > 0) this.restart();
    if (this.screen !== "playing" || this.play?.session.remote) return;
    this.play?.session.pause?.();
    if (this.play?.session.ownsTime) return;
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
    this.remark = undefined;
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
    if (session.ownsTime || session.remote) return;
    this.#keeper?.pass(ms);
    if (bestBefore > 0 && recordBefore <= bestBefore && recordOf(session) > bestBefore)
      this.#mixer.play(SHELL_SOUNDS.best);
    if (game.status !== "running") this.#show("over", game.status === "over" ? session.restartsAfterMs : 0);
    else if (game.score !== scoreBefore && session.recordKey) this.changed.raise();
  }

  #keepScore(): void {
    const session = this.play?.session;
    if (session?.recordKey) saveScore(session.recordKey, recordOf(session));
  }

  #closeGame(): void {
    this.#keeper?.close();
    this.#keeper = undefined;
  }

  async #remind(): Promise<void> {
    const visits = this.#visits;
    const [game] = await withoutLocked(unfinishedGames());
    if (!game || visits !== this.#visits || this.screen === "playing") return;
    this.remark = text.unfinished.kept;
    this.changed.raise();
  }

  /** The old game is closed first, so that the new one has its memory and knows its score. */
  #go(travel: () => Destination | Promise<Destination>, remind = false): void {
    const visits = ++this.#visits;
    this.#closeGame();
    this.#keepScore();
    this.play?.session.dispose();
    this.play = this.page = undefined;
    const destination = travel();
    if (destination instanceof Promise) {
      this.#show("loading");
      void destination.then((late) =>
        visits === this.#visits ? this.#arrive(late, remind) : late.play?.session.dispose(),
      );
    } else {
      this.#arrive(destination, remind);
    }
  }

  #arrive({ play, page, notice }: Destination, remind: boolean): void {
    this.play = play;
    this.page = page;
    if (this.#aside && this.#aside.during !== play?.link.game) {
      this.#aside.play.session.dispose();
      this.#aside = undefined;
    }
    if (notice) showLink({}, "replace");
    if (notice) this.settingsOpen = false;
    this.notice = notice ?? this.notice;
    if (play?.module.kept && !play.session.playsItself) this.#keeper = new Keeper(play, this.#archive);
    if (play?.resumed) showLink(play.link, "replace");
    else if (remind && !page?.listsUnfinished) void this.#remind();
    this.#show(play?.resumed ? "paused" : play ? "ready" : page ? "page" : "home");
    if (play?.session.playsItself) this.proceed();
    if (play?.session.remote) this.#obey(play, play.session.remote);
  }

  #obey(play: Play, remote: Remote): void {
    remote.changed.listen(() => {
      if (this.#aside?.play === play && remote.needsPlayer) this.#comeBack(play, "push");
      if (this.play !== play) return;
      if (remote.screen === this.screen) this.changed.raise();
      else this.#show(remote.screen);
    });
  }

  #show(screen: Screen, waitMs = 0): void {
    this.screen = screen;
    this.shownMs = 0;
    this.waitMs = waitMs;
    this.remark = undefined;
    this.#keepScore();
    if (screen === "paused") this.saveGame(true);
    if (screen === "over") this.#closeGame();
    if (screen !== "loading") this.#mixer.playMusic(this.play?.session.tune ?? HOME_TUNE);
    this.#mixer.setMuffled(screen === "paused" || (screen === "over" && waitMs === 0));
    this.changed.raise();
  }
}
