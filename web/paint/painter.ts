// What every game's painter is, and the part that they share: putting a renderer on a canvas.

import { Dissolve, observeCanvas, type Surface } from "./surface.ts";

/** Follows a game from tick to tick. It reads the game and changes nothing. */
export interface TickWatcher<Event> {
  beforeTick(): void;
  /** Where a tick is played a second time, `events` has only what is new. */
  afterTick(events: readonly Event[]): void;
  /** The game has leapt to another tick, so nothing that was under way goes on. */
  jump(): void;
}

/** Paints one game on one canvas, whose size CSS must set. */
export interface Painter<Event> extends TickWatcher<Event> {
  /** The CSS colour to put behind the canvas. */
  readonly backdrop: string;
  /** `fraction` is how far the next tick has come, from 0 to 1, and `ms` is the time since the last frame. */
  paint(fraction: number, ms: number): void;
  /** Leaves the game and the last picture alone. Call it before disposing of the game, since a resize repaints. */
  dispose(): void;
}

export interface Preferences {
  readonly reducedMotion: boolean;
  readonly highContrast: boolean;
}

/** Strings and preferences are read from these objects each time they are needed, so they may change in mid-game. */
export interface PainterConfig<Words> {
  readonly words: Words;
  readonly preferences: Preferences;
  /** Whether the game runs fast enough to strobe. Then a few pictures a second fade into each other. */
  dissolve?(): boolean;
}

/** A painter without a canvas of its own: it is handed a surface for each frame. */
export interface Renderer<Event> extends TickWatcher<Event> {
  readonly backdrop: string;
  render(surface: Surface, fraction: number, ms: number): void;
  dispose?(): void;
}

export class CanvasPainter<Event, GameRenderer extends Renderer<Event>> implements Painter<Event> {
  protected readonly renderer: GameRenderer;
  readonly #config: PainterConfig<unknown>;
  readonly #canvas: ReturnType<typeof observeCanvas>;
  readonly #dissolve = new Dissolve();
  #fraction = 1;

  constructor(canvas: HTMLCanvasElement, renderer: GameRenderer, config: PainterConfig<unknown>) {
    this.renderer = renderer;
    this.#config = config;
    this.#canvas = observeCanvas(canvas, () => this.paint(this.#fraction, 0));
  }

  get backdrop(): string {
    return this.renderer.backdrop;
  }

  beforeTick(): void {
    this.renderer.beforeTick();
  }

  afterTick(events: readonly Event[]): void {
    this.renderer.afterTick(events);
  }

  jump(): void {
    this.renderer.jump();
  }

  paint(fraction: number, ms: number): void {
    this.#fraction = fraction;
    const surface = this.#canvas.fit();
    if (!surface) return;
    this.#dissolve.paint(surface, ms, this.#config.dissolve?.() ?? false, (target, sinceMs) =>
      this.renderer.render(target, fraction, sinceMs),
    );
  }

  dispose(): void {
    this.#canvas.dispose();
    this.renderer.dispose?.();
  }
}
