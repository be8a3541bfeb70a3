// A player on the site. It mounts one with the page's input and sound, and mirrors its state in signals for the screens.

import { batch, type Signal, signal } from "@preact/signals";
import { type Game, OuroError, type SnakeGame } from "../engine/index.ts";
import { recordScore } from "../engine/record-score.ts";
import type { Painter } from "../paint/painter.ts";
import type { Mixer } from "../player/audio/mixer.ts";
import type { Driver, EventOf } from "../player/driver.ts";
import type { Phase } from "../player/input/controls.ts";
import type { Input } from "../player/input/input.ts";
import { mount, type Player, type PlayerConfig } from "../player/mount.ts";
import { isFailedLoad } from "./failures.ts";
import { vibrateFor } from "./input/vibration.ts";

/** A key this soon after the end was meant for the game: an Escape to pause it, or a Space to fire. */
const LATE_KEY_MS = 650;

export interface PlayHost {
  readonly signal: AbortSignal;
  readonly mixer: Mixer;
  /** Without it the game cannot be started or steered. */
  readonly input: Input | undefined;
  /** The last game's, after a restart. */
  readonly canvas?: HTMLCanvasElement;
  /** Set for a game that was left unfinished, which opens paused. */
  readonly resumed?: { readonly ms: number; readonly score: number };
  /** Opens the link again and starts its game. */
  playAgain(): void;
  /** Leaves a game that cannot go on, and says why. */
  fail(error: unknown): void;
}

export interface PlayConfig<G extends Game, Look, P> extends PlayerConfig<G, Look, P> {
  /** A replay pauses in its driver, and not in its player. */
  readonly driver: Driver<G> & { readonly isPlaying?: boolean };
  /** Asked after a loss. With an answer, the game starts itself again that much later, without asking. */
  restartsAfterMs?(): number | undefined;
}

export class Play<G extends Game = Game, P = Painter<EventOf<G>>> {
  /** Holds the canvas. A stage puts it in the document, and until then no frames run. */
  readonly element = document.createElement("div");
  readonly player: Player<G, P>;
  readonly game: G;
  readonly takesInput: boolean;
  readonly phase: Signal<Phase> = signal("ready");
  /** The moment after a resume, or before the game starts itself again. */
  readonly isWaiting = signal(false);
  /** False on every card, and in a replay that is paused or at its end. */
  readonly isMoving = signal(false);
  readonly people = signal(0);
  /** A component that shows the game's state reads this, and so renders again after each tick. */
  readonly tick = signal(0);
  readonly score = signal(0);
  /** What counts towards the best score. */
  readonly points = signal(0);
  readonly #host: PlayHost;
  readonly #config: Pick<PlayConfig<G, unknown, P>, "driver" | "restartsAfterMs" | "seats">;
  readonly #frameListeners = new Set<(ms: number) => void>();
  readonly #tickListeners = new Set<() => void>();
  #earned: number;
  #playedMs = 0;
  #hasSeenEnd = false;
  #sinceEndMs = 0;
  #restartInMs = 0;

  constructor(host: PlayHost, config: PlayConfig<G, unknown, P>) {
    const { signal, mixer, input, canvas } = host;
    this.#host = host;
    this.#config = config;
    this.#earned = host.resumed?.score ?? 0;
    this.player = mount(this.element, {
      phase: host.resumed ? "paused" : "ready",
      ...config,
      signal,
      mixer,
      input,
      canvas,
      watcher: {
        ...config.watcher,
        afterTick: (events) => {
          this.#earned = recordScore(this.game, this.#earned);
          if (this.isSteered) vibrateFor(events, this.seat);
          for (const listener of this.#tickListeners) listener();
          config.watcher?.afterTick?.(events);
        },
      },
      onChange: () => this.#changePhase(),
      onFrame: (ms) => this.#afterFrame(ms),
      onError: (error) => {
        if (!(error instanceof OuroError) && !isFailedLoad(error)) throw error;
        host.fail(error);
      },
    });
    this.game = this.player.game;
    this.takesInput = input !== undefined;
    this.refresh();
  }

  /** How long people have played this game, also before it was resumed. */
  get playedMs(): number {
    return (this.#host.resumed?.ms ?? 0) + this.#playedMs;
  }

  /** The first of the seats that this page plays. */
  get seat(): number {
    return this.#config.seats?.first ?? 0;
  }

  /** Someone at this page plays, and does not only watch. */
  get isSteered(): boolean {
    return this.takesInput && this.people.value > 0 && this.#config.seats?.count !== 0;
  }

  /** A person has begun this game, and it has not ended. */
  get isUnderWay(): boolean {
    const { player, game } = this;
    const isBegun = game.tick > 0 && (player.phase === "playing" || player.phase === "paused");
    return isBegun && player.people > 0 && game.status === "running";
  }

  get hasJustEnded(): boolean {
    return this.player.phase === "over" && this.#sinceEndMs < LATE_KEY_MS;
  }

  get canRestartItself(): boolean {
    return this.#config.restartsAfterMs !== undefined;
  }

  get isAboutToRestart(): boolean {
    return this.#restartInMs > 0;
  }

  /** Restarts the short time after the end in which keys that were meant for the game are ignored. */
  renewEnd(): void {
    this.#sinceEndMs = 0;
  }

  cancelRestart(): void {
    this.#restartInMs = 0;
    this.refresh();
  }

  /** Calls `listener` after each frame, until the returned function is called or the player is destroyed. */
  onFrame(listener: (ms: number) => void): () => void {
    this.#frameListeners.add(listener);
    return () => void this.#frameListeners.delete(listener);
  }

  /** The same after each tick, of which a frame may have several. */
  onTick(listener: () => void): () => void {
    this.#tickListeners.add(listener);
    return () => void this.#tickListeners.delete(listener);
  }

  /** Brings the signals up to date. Each frame does so, and a change between frames may. */
  refresh(): void {
    const { player, game } = this;
    batch(() => {
      this.phase.value = player.phase;
      this.isWaiting.value = player.isHolding || this.isAboutToRestart;
      this.isMoving.value = player.phase === "playing" && this.#config.driver.isPlaying !== false;
      this.people.value = player.people;
      this.tick.value = game.tick;
      this.score.value = this.seat > 0 ? (game as Game as SnakeGame).snakes[this.seat].score : game.score;
      this.points.value = recordScore(game, this.#earned);
    });
  }

  #changePhase(): void {
    if (this.player.phase === "over" && this.game.status === "over") {
      this.#restartInMs = this.#config.restartsAfterMs?.() ?? 0;
    }
    this.refresh();
  }

  #afterFrame(ms: number): void {
    this.refresh();
    if (this.player.isRunning && this.isUnderWay) this.#playedMs += ms;
    for (const listener of this.#frameListeners) listener(ms);
    if (this.player.phase !== "over") return;
    // The frame in which the game ended does not count towards the time since.
    const sinceMs = this.#hasSeenEnd ? ms : 0;
    this.#hasSeenEnd = true;
    this.#sinceEndMs += sinceMs;
    if (!this.isAboutToRestart) return;
    this.#restartInMs -= sinceMs;
    if (!this.isAboutToRestart) this.#host.playAgain();
  }
}
