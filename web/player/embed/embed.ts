// A player in another page: it joins a show, a view and the devices, and starts, pauses and stops the game.

import { messageOf } from "../../engine/error.ts";
import type { Preferences } from "../../paint/painter.ts";
import type { Phase } from "../input/controls.ts";
import { everyFrame } from "../loop.ts";
import { mount, type Player } from "../mount.ts";
import { ReplayDriver } from "../replay.ts";
import { listenToDevices, type Worked } from "./devices.ts";
import { isDisposed } from "./options.ts";
import { configOf, nameOf, type Show } from "./shows.ts";
import { type Action, type Card, View } from "./view.ts";
import { WORDS } from "./words.ts";

/** For this long after the end, the keys and taps of play do not start the next game. */
const REST_MS = 700;
const ACTIONS: Record<Phase, Action> = { ready: "play", playing: "pause", paused: "play", over: "again" };

function browserPreferences(): Preferences {
  const [motion, contrast] = [matchMedia("(prefers-reduced-motion: reduce)"), matchMedia("(prefers-contrast: more)")];
  return {
    get reducedMotion() {
      return motion.matches;
    },
    get highContrast() {
      return contrast.matches;
    },
  };
}

function verdictOf(show: Show): string {
  const { game, by } = show;
  const won = by === "person" ? WORDS.youWin : WORDS.won;
  if (game.status === "running") return WORDS.actions.again;
  if (game.kind !== "snake" || game.snakes.length === 1) return game.status === "won" ? won : WORDS.over;
  if (game.winner === undefined) return WORDS.draw;
  return by === "person" && game.winner === 0 ? won : WORDS.wins(nameOf(show, game.winner));
}

export class Embed implements Worked {
  readonly #show: Show;
  readonly #view: View;
  readonly #life = new AbortController();
  readonly #preferences = browserPreferences();
  readonly #touchScreen = matchMedia("(pointer: coarse)");
  /** One go at the game. There is none after a failure. */
  #player: Player | undefined;
  #replay: ReplayDriver | undefined;
  /** Where the painter last saw the game. The caller may move it too. */
  #seenPlace = "";
  #restMs = 0;
  /** A bot or a replay waits for its element to be shown. */
  #playsWhenShown: boolean;

  constructor(element: Element, show: Show) {
    const { signal } = this.#life;
    this.#show = show;
    this.#view = new View(show);
    this.#playsWhenShown = show.by !== "person" && !this.#preferences.reducedMotion;
    // These two come before any player's, so that they are called first and see a game that was moved or is gone.
    everyFrame((ms) => this.#beforeFrame(ms), signal);
    const observer = new ResizeObserver(() => this.#resized());
    try {
      this.#begin();
    } catch (error) {
      this.destroy();
      throw error;
    }
    element.append(this.#view.host);
    observer.observe(this.#view.frame);
    signal.addEventListener("abort", () => observer.disconnect());
    listenToDevices(this, this.#view, signal);
    this.#resized();
  }

  get steered(): Player | undefined {
    const player = this.#live;
    return this.#show.by === "person" && player?.phase !== "over" ? player : undefined;
  }

  get replay(): ReplayDriver | undefined {
    return this.#live && this.#replay;
  }

  get hasJustEnded(): boolean {
    return this.#player?.phase === "over" && this.#restMs > 0;
  }

  /** The player, unless the game has been disposed of since the last frame. */
  get #live(): Player | undefined {
    return isDisposed(this.#show.game) ? undefined : this.#player;
  }

  get #place(): string {
    return `${this.#show.game.seed} ${this.#show.game.tick}`;
  }

  /** A replay's player runs throughout, so that it shows a seek, and its driver does the pausing. */
  get #phase(): Phase {
    const { game, ticks } = this.#show;
    if (!this.#replay) return this.#player?.phase ?? "over";
    if (this.#replay.isPlaying) return "playing";
    if (game.tick === ticks) return "over";
    return game.tick === 0 ? "ready" : "paused";
  }

  toggle(): void {
    const { game, by } = this.#show;
    if (isDisposed(game)) return;
    this.#playsWhenShown = false;
    if (by === "person") this.#view.focus();
    if (this.#phase === "playing") this.pause();
    else this.#play();
  }

  pause(): void {
    if (this.#replay) this.#replay.setPlaying(false);
    else this.#player?.pause();
    this.#render();
  }

  destroy(): void {
    this.#life.abort();
    this.#player?.destroy();
    this.#player = undefined;
    this.#view.host.remove();
    this.#show.dispose?.();
  }

  #play(): void {
    const { game, by } = this.#show;
    try {
      if (!this.#player || this.#player.phase === "over") {
        if (by !== "replay") game.reset();
        this.#begin();
      }
      if (this.#replay) this.#replay.setPlaying(true);
      else this.#player?.play(by === "person");
      this.#render();
    } catch (error) {
      this.#fail(error);
    }
  }

  #begin(): void {
    const [show, view] = [this.#show, this.#view];
    this.#player?.destroy();
    const driver = show.createDriver();
    this.#replay = driver instanceof ReplayDriver ? driver : undefined;
    this.#replay?.setPlaying(false);
    this.#seenPlace = this.#place;
    this.#restMs = 0;
    this.#player = mount(view.stage, {
      ...configOf(show, driver, {
        preferences: this.#preferences,
        isMoving: () => this.#phase === "playing",
        hasStarted: () => this.#phase !== "ready",
      }),
      canvas: view.canvas,
      phase: this.#replay || driver.isOver ? "playing" : "ready",
      watcher: { afterTick: () => this.#sawTick(), jump: () => this.#sawTick() },
      onChange: () => this.#render(),
      onFrame: () => this.#render(),
      onError: (error) => this.#fail(error),
    });
    view.board.style.background = this.#player.painter.backdrop;
  }

  #sawTick(): void {
    this.#seenPlace = this.#place;
    if (this.#show.by === "person") this.#restMs = REST_MS;
  }

  /** Catches up with what the caller has done to the game since the last frame. */
  #beforeFrame(ms: number): void {
    const { game } = this.#show;
    const player = this.#live;
    this.#restMs -= ms;
    if (isDisposed(game)) this.#render();
    if (!player || this.#place === this.#seenPlace) return;
    this.#seenPlace = this.#place;
    const hasEnded = game.status !== "running";
    if (this.#replay || hasEnded === (player.phase === "over")) player.painter.jump();
    else this.#begin();
  }

  #resized(): void {
    this.#render();
    if (!this.#live) return;
    const isShown = this.#view.frame.clientWidth > 0 && this.#view.frame.clientHeight > 0;
    if (isShown && this.#playsWhenShown) {
      this.#playsWhenShown = false;
      if (this.#phase !== "over") this.#play();
    } else if (!isShown && this.#phase === "playing") {
      this.#playsWhenShown = this.#show.by !== "person";
      this.pause();
    }
  }

  #fail(error: unknown): void {
    if (isDisposed(this.#show.game)) {
      this.#render();
      return;
    }
    this.#stop({ title: this.#show.by === "bot" ? WORDS.botFailed : WORDS.stopped, detail: messageOf(error) }, "again");
    reportError(error);
  }

  /** Ends the frames, and leaves the last picture under the card. */
  #stop(card: Card, action?: Action): void {
    const view = this.#view;
    this.#player?.destroy();
    this.#player = this.#replay = undefined;
    view.stage.append(view.canvas);
    const news = [card.title, card.detail].filter(Boolean).join(". ");
    view.render({ action, card, news, isSteered: false, hasBomb: false });
  }

  #render(): void {
    const { game, by } = this.#show;
    if (isDisposed(game)) {
      this.#life.abort();
      this.#stop({ title: WORDS.stopped });
    }
    if (!this.#player) return;
    const phase = this.#phase;
    const card = this.#cardFor(phase);
    const isSteered = by === "person" && phase === "playing";
    const hasBomb = isSteered && this.#touchScreen.matches && this.#hasBombs;
    // The shooter's score changes too often to be read out, and a bot must not talk over the rest of the page.
    const score = `${WORDS.score} ${WORDS.number(game.score)}`;
    let news = isSteered && game.kind === "snake" ? score : "";
    if (card && phase !== "ready" && (by === "person" || this.#view.hasFocus)) news = `${card.title}. ${score}`;
    this.#view.readGame();
    this.#view.render({ action: ACTIONS[phase], card, news, isSteered, hasBomb });
  }

  get #hasBombs(): boolean {
    return this.#player?.controls.held?.buttons.includes("bomb") ?? false;
  }

  #cardFor(phase: Phase): Card | undefined {
    const { game, by } = this.#show;
    if (phase === "playing") return undefined;
    if (phase === "over") {
      return { title: verdictOf(this.#show), detail: game.status === "running" ? undefined : WORDS.actions.again };
    }
    // Whoever pauses a bot or a replay wants to see the board.
    if (by !== "person") return phase === "ready" ? { title: WORDS.actions.play } : undefined;
    const hints = WORDS.hints[game.kind === "shooter" && !this.#hasBombs ? "withoutBombs" : game.kind];
    const title = phase === "ready" ? WORDS.actions.play : WORDS.paused;
    return { title, detail: this.#touchScreen.matches ? hints.touch : hints.keys };
  }
}
