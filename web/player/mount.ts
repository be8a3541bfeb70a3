// A player joins a driver, a painter, input and sound on one canvas. One AbortSignal ends it all.

import type { Direction, Game } from "../engine/index.ts";
import type { Painter, TickWatcher } from "../paint/painter.ts";
import { MENU_SOUNDS } from "./audio/menu-sounds.ts";
import type { Mixer } from "./audio/mixer.ts";
import type { GameControls, GameSounds, PlayableGame, Seats } from "./definition.ts";
import type { Command, Driver, EventOf } from "./driver.ts";
import type { Controlled, InputConfig, Phase } from "./input/controls.ts";
import { Input } from "./input/input.ts";
import { createLoop, everyFrame } from "./loop.ts";

/** The moment that a person gets to find the keys again after a pause. */
export const RESUME_HOLD_MS = 600;

export interface PlayerConfig<G extends Game = Game, Look = object, P = Painter<EventOf<G>>> {
  readonly definition: PlayableGame<G, Look, P>;
  /** The player takes it over, and disposes of it even if mounting fails. */
  readonly driver: Driver<G>;
  /** Words, preferences and whatever else the game's painter takes. */
  readonly look: Look;
  /** A destroyed player's canvas, so that a restart need not allocate its pixels again. */
  readonly canvas?: HTMLCanvasElement;
  /** Where to listen, or an `Input` that outlives the player and so remembers what is held down. */
  readonly input?: InputConfig | Input;
  /** Without one the player is silent. Music is left to the page: see `sounds.music`. */
  readonly mixer?: Mixer;
  /** Whose sounds are in front. The default is the driver's people, or else the first seat. */
  readonly seats?: Seats;
  /** False while ticks come too fast to be heard. */
  isAudible?(): boolean;
  /** The default is "ready". */
  readonly phase?: Phase;
  /** In place of the game's own zoom. */
  readonly zoom?: GameControls["zoom"];
  /** Hears of each tick after the painter and the sounds. */
  readonly watcher?: Partial<TickWatcher<EventOf<G>>>;
  /** Aborting it destroys the player. */
  readonly signal?: AbortSignal;
  /** The phase or `isHolding` has changed. */
  onChange?(): void;
  /** Called last in each frame, and may destroy the player. */
  onFrame?(ms: number): void;
  /** A frame has failed, as it does when memory runs out. By default the error is thrown on. */
  onError?(error: unknown): void;
}

export class Player<G extends Game = Game, P = Painter<EventOf<G>>> implements Controlled {
  readonly game: G;
  readonly canvas: HTMLCanvasElement;
  readonly painter: P & Painter<EventOf<G>>;
  readonly sounds: GameSounds<EventOf<G>> | undefined;
  readonly controls: GameControls;
  readonly #config: PlayerConfig<G, unknown, P>;
  readonly #driver: Driver<G>;
  readonly #loop: (ms: number, isRunning: boolean) => void;
  readonly #life = new AbortController();
  #phase: Phase;
  #holdMs = 0;

  constructor(element: Element, config: PlayerConfig<G, unknown, P>) {
    const { definition, driver, mixer, input, isAudible = () => true } = config;
    const { signal } = this.#life;
    this.#config = config;
    this.#driver = driver;
    this.game = driver.game;
    this.canvas = config.canvas ?? document.createElement("canvas");
    this.#phase = driver.isOver && config.phase === "playing" ? "over" : (config.phase ?? "ready");
    const seats = config.seats ?? { first: 0, count: Math.max(1, driver.people) };
    this.painter = definition.createPainter(this.canvas, this.game, config.look, seats);
    const controls = definition.controls(this.game, this.painter, driver.people);
    this.controls = { ...controls, zoom: config.zoom ?? controls.zoom };

    const sounds = mixer && definition.createSounds(this.game, mixer, seats, this.painter);
    this.sounds = sounds;
    this.#loop = createLoop(driver, this.painter, [
      { afterTick: (events) => isAudible() && sounds?.afterTick?.(events), jump: () => sounds?.jump?.() },
      config.watcher ?? {},
    ]);

    element.append(this.canvas);
    if (input) (input instanceof Input ? input : new Input(input, signal)).connect(this, signal);
    everyFrame((ms) => this.canvas.isConnected && this.#frame(ms, this.isRunning), signal);
    config.signal?.addEventListener("abort", () => this.destroy(), { signal });
  }

  get phase(): Phase {
    return this.#phase;
  }

  get people(): number {
    return this.#driver.people;
  }

  /** Play has begun or resumed, and the first tick is held back for a moment. */
  get isHolding(): boolean {
    return this.#holdMs > 0;
  }

  /** Whether the game's time passes. It does after the end too, so that the last move is shown whole. */
  get isRunning(): boolean {
    return (this.#phase === "playing" && !this.isHolding) || this.#phase === "over";
  }

  /**
   * Starts a game that is ready, or resumes a paused one. A start that `holds` gives people a moment first, as they
   * need when one person's key starts everyone.
   */
  play(holds = this.people > 1): void {
    if (this.#phase === "ready") {
      this.#driver.clearCommands?.();
      this.sounds?.started();
      this.#enter("playing", holds ? RESUME_HOLD_MS : 0);
    } else if (this.#phase === "paused") {
      this.#driver.clearCommands?.();
      this.#config.mixer?.play(MENU_SOUNDS.resume);
      this.#enter("playing", this.people > 0 ? RESUME_HOLD_MS : 0);
    }
  }

  pause(): void {
    if (this.#phase !== "playing") return;
    this.#driver.clearCommands?.();
    this.#config.mixer?.play(MENU_SOUNDS.pause);
    this.#enter("paused");
  }

  /** A turn also starts or resumes the game. */
  steer(onScreen: Direction, seat = 0): void {
    const direction = this.controls.directionOf?.(onScreen) ?? onScreen;
    this.play();
    if (this.#phase === "playing" && this.#driver.command(seat, { type: "turn", direction })) this.sounds?.turned?.();
  }

  command(command: Command): void {
    this.#driver.command(0, command);
  }

  /** Lets the driver play what is due without waiting for a frame, even in a pause: for a single step, or a hidden tab. */
  runFrameNow(): void {
    this.#frame(0, true);
  }

  #frame(ms: number, isRunning: boolean): void {
    const { isHolding } = this;
    this.painter.isSteered = this.#phase === "playing" && this.people > 0;
    try {
      this.#loop(ms, isRunning);
    } catch (error) {
      if (!this.#config.onError) throw error;
      this.#config.onError(error);
      return;
    }
    if (isHolding) this.#holdMs -= ms;
    if (isHolding && !this.isHolding) this.#config.onChange?.();
    if (this.#phase === "playing" && this.#driver.isOver) this.#enter("over");
    this.#config.onFrame?.(ms);
  }

  #enter(phase: Phase, holdMs = 0): void {
    this.#phase = phase;
    this.#holdMs = holdMs;
    this.#config.onChange?.();
  }

  /** Removes the canvas and every listener, stops the frames, and frees the game. */
  destroy(): void {
    if (this.#life.signal.aborted) return;
    this.#life.abort();
    this.canvas.remove();
    this.painter.dispose();
    this.#driver.dispose?.();
  }
}

/** Plays a game on a new canvas in `element`. The page's styles must give the canvas its size. */
export function mount<G extends Game, Look, P>(element: Element, config: PlayerConfig<G, Look, P>): Player<G, P> {
  try {
    config.signal?.throwIfAborted();
    return new Player(element, config);
  } catch (error) {
    // A huge board's painter may find no memory, and the game must not keep its own.
    config.driver.dispose?.();
    throw error;
  }
}
