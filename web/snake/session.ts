import { createSnake, type Direction, type PresetName, type SnakeGame } from "../engine/index.ts";
import { text } from "../language/index.ts";
import type { Mixer } from "../shell/audio/mixer.ts";
import type { Session } from "../shell/cabinet.ts";
import { Clock } from "../shell/clock.ts";
import type { Surface } from "../shell/paint/surface.ts";
import { type PlayOptions, recordKeyOf } from "./link.ts";
import { Board } from "./paint/board.ts";
import { THEMES } from "./paint/themes.ts";
import { themeOf } from "./settings.ts";
import { canZoom, isHuge } from "./sizes.ts";
import { SnakeSounds } from "./sound-cues.ts";
import { SNAKE_TUNE } from "./sounds.ts";
import { TurnQueue } from "./turns.ts";

/** How long a tick that would kill waits for a late turn. */
const GRACE_MS: Partial<Record<PresetName, number>> = { standard: 70 };
const RESTARTS_AFTER_MS: Partial<Record<PresetName, number>> = { box: 500 };

/** A huge board's map takes memory too. If there is none, the game must not be left holding its own. */
function boardOf(game: SnakeGame): Board {
  try {
    return new Board(game);
  } catch (error) {
    game.dispose();
    throw error;
  }
}

export class SnakeSession implements Session {
  readonly game: SnakeGame;
  readonly title: string;
  readonly tune = SNAKE_TUNE;
  readonly label = text.snake.board;
  readonly hints: Session["hints"];
  readonly zoom: Session["zoom"];
  readonly recordKey: string;
  readonly restartsAfterMs: number | undefined;
  readonly #preset: PresetName;
  readonly #turns = new TurnQueue();
  readonly #clock: Clock;
  readonly #board: Board;
  readonly #sounds: SnakeSounds;

  constructor(options: PlayOptions, mixer: Mixer) {
    this.game = createSnake(options);
    this.title = text.snake.presets[options.preset];
    this.recordKey = recordKeyOf(options);
    this.restartsAfterMs = RESTARTS_AFTER_MS[options.preset];
    this.#preset = options.preset;
    this.#clock = new Clock(this.game);
    this.#board = boardOf(this.game);
    const { keysHint, touchHint, zoomKeysHint, zoomTouchHint } = text.snake;
    if (canZoom(options)) this.zoom = (factor) => this.#board.camera.zoomBy(factor);
    this.hints = this.zoom ? { keys: zoomKeysHint, touch: zoomTouchHint } : { keys: keysHint, touch: touchHint };
    this.#sounds = new SnakeSounds(this.game, mixer);
  }

  get backdrop(): string {
    return THEMES[themeOf(this.#preset)].backdrop;
  }

  get promptAt(): "top" | "bottom" {
    const { width, height, snakes } = this.game;
    if (isHuge(this.game)) return "bottom";
    const central = [snakes[0].head, ...this.game.food()].filter(({ x }) => Math.abs(x + 0.5 - width / 2) < width / 3);
    const below = central.filter(({ y }) => y >= height * 0.7).length;
    return below > central.filter(({ y }) => y < height * 0.3).length ? "top" : "bottom";
  }

  get outcome(): string {
    const { cause } = this.game.snakes[0];
    return cause ? text.snake.causes[cause] : text.snake.filledBoard;
  }

  start(): void {
    this.#sounds.started();
  }

  steer(direction: Direction): void {
    // Some starts lie beside a wall, and the key that starts a game should not also end it.
    if (this.game.tick === 0 && !this.#turns.next && !this.game.safeMoves().includes(direction)) return;
    if (this.#turns.add(direction, this.game.snakes[0].direction)) this.#sounds.turned();
  }

  pause(): void {
    this.#turns.clear();
  }

  advance(ms: number): void {
    this.#clock.advance(
      ms,
      () => this.#sounds.react(this.#board.step(this.#turns.take())),
      () => this.#patienceMs(),
    );
  }

  /** Once a turn is queued there is nothing to wait for: a later one would only line up behind it. */
  #patienceMs(): number {
    const grace = GRACE_MS[this.#preset];
    return grace && !this.#turns.next && !this.game.safeMoves().includes(this.game.snakes[0].direction) ? grace : 0;
  }

  paint(surface: Surface, ms: number): void {
    if (this.game.status !== "running") this.#clock.coast(ms);
    this.#board.paint(surface, THEMES[themeOf(this.#preset)], {
      ms,
      progress: this.#clock.progress,
      turning: [this.#turns.next],
    });
  }

  dispose(): void {
    this.#board.dispose();
    this.game.dispose();
  }
}
