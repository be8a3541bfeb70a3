import { observeCanvas, type Surface } from "./surface.ts";

/** Follows a game from tick to tick. It reads the game and changes nothing. */
export interface TickWatcher<Event> {
  beforeTick(): void;
  /** Where a tick is played a second time, `events` has only what is new. */
  afterTick(events: readonly Event[]): void;
  /** The game has leapt to another tick, so nothing that was under way goes on. */
  jump(): void;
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

  constructor(config: Config) {
    this.config = config;
  }

  /** The CSS colour to put behind the canvas. */
  abstract readonly backdrop: string;
  abstract beforeTick(): void;
  abstract afterTick(events: readonly Event[]): void;
  abstract jump(): void;
  abstract render(surface: Surface, fraction: number, ms: number): void;

  /** CSS must set the canvas's size. */
  attach(canvas: HTMLCanvasElement): this {
    this.#canvas = observeCanvas(canvas, () => this.paint(this.#fraction, 0));
    return this;
  }

  /** `fraction` is how far the next tick has come, from 0 to 1, and `ms` is the time since the last frame. */
  paint(fraction: number, ms: number): void {
    this.#fraction = fraction;
    const surface = this.#canvas?.fit();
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
  }
}
