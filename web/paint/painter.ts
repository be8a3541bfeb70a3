import type { Lazy } from "./lazy.ts";
import { observeCanvas, type Surface } from "./surface.ts";

/** Follows a game from tick to tick. It reads the game and changes nothing. */
export interface TickWatcher<Event> {
  beforeTick(): void;
  /** Where a tick is played a second time, `events` has only what is new. */
  afterTick(events: readonly Event[]): void;
  /** The game has leapt to another tick, so nothing that was under way goes on. */
  jump(): void;
}

/** The seats that the people at this page play: `count` of them, from `first` on. */
export interface Seats {
  readonly first: number;
  readonly count: number;
}

export interface Preferences {
  readonly reducedMotion: boolean;
  readonly highContrast: boolean;
}

/** Strings and preferences are read from these objects each time they are needed, so they may change in mid-game. */
export interface PainterConfig<Words> {
  readonly words: Words;
  readonly preferences: Preferences;
  /** Whether the game runs fast enough to strobe. Then only a few pictures a second are painted. */
  strobes?(): boolean;
}

/** Five pictures a second make at most two and a half flashes, whatever is in them. */
const PICTURE_MS = 200;

/** Paints one game: on the canvas that it is attached to, or, through `render`, on any surface. */
export abstract class Painter<Event, Config extends PainterConfig<unknown> = PainterConfig<unknown>>
  implements TickWatcher<Event>
{
  /** Set while people steer by the picture, so that it must stay the way round that it is. */
  isSteered = false;
  protected readonly config: Config;
  #canvas: ReturnType<typeof observeCanvas> | undefined;
  #fraction = 1;
  #painted: Surface | undefined;
  #sincePaintedMs = 0;
  #element: HTMLCanvasElement | undefined;
  #isLoading = false;
  #failure: unknown;

  constructor(config: Config) {
    this.config = config;
  }

  /** The CSS colour to put behind the canvas. */
  abstract readonly backdrop: string;
  abstract beforeTick(): void;
  abstract afterTick(events: readonly Event[]): void;
  abstract jump(): void;
  abstract render(surface: Surface, fraction: number, ms: number): void;

  /** The art that it cannot paint without just now. */
  protected get needs(): readonly Lazy<unknown>[] {
    return [];
  }

  /** False while art is on its way, and asking sends for it. Then nothing is painted, and the game must wait. */
  get isReady(): boolean {
    const isReady = this.needs.every(({ value }) => value);
    if (!isReady) void this.#load();
    return isReady;
  }

  async #load(): Promise<void> {
    const art = this.needs.filter(({ value }) => !value);
    if (art.length === 0 || this.#isLoading) return;
    this.#isLoading = true;
    this.#element?.setAttribute("aria-busy", "true");
    try {
      await Promise.all(art.map((each) => each.load()));
      this.#isLoading = false;
    } catch (error) {
      // The next frame throws it, where the player's owner is listening.
      this.#failure = error;
    }
    this.#element?.removeAttribute("aria-busy");
  }

  /** CSS must set the canvas's size. */
  attach(canvas: HTMLCanvasElement): this {
    this.#element = canvas;
    this.#canvas = observeCanvas(canvas, () => this.isReady && this.paint(this.#fraction, 0));
    void this.#load();
    return this;
  }

  /** `fraction` is how far the next tick has come, from 0 to 1, and `ms` is the time since the last frame. */
  paint(fraction: number, ms: number): void {
    this.#fraction = fraction;
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure;
    const surface = this.isReady && this.#canvas?.fit();
    if (!surface) return;
    const sinceMs = this.#sincePaintedMs + ms;
    // A change of size has cleared the canvas.
    const isIntact = this.#painted?.width === surface.width && this.#painted.height === surface.height;
    const holds = isIntact && sinceMs < PICTURE_MS && this.config.strobes?.();
    this.#sincePaintedMs = holds ? sinceMs : 0;
    if (holds) return;
    this.#painted = surface;
    this.render(surface, fraction, sinceMs);
  }

  /** Leaves the game and the last picture alone. Call it before disposing of the game, since a resize repaints. */
  dispose(): void {
    this.#canvas?.dispose();
    this.#element?.removeAttribute("aria-busy");
    this.#element = undefined;
  }
}
