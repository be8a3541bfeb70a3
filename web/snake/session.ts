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
import { SnakeSounds } from "./sound-cues.ts";
import { TurnQueue } from "./turns.ts";

/** How long a tick that would kill waits for a late turn. */
const GRACE_MS: Partial<Record<PresetName, number>> = { standard: 70 };
const RESTARTS_AFTER_MS: Partial<Record<PresetName, number>> = { box: 500 };

export class SnakeSession implements Session {
  readonly game: SnakeGame;
  readonly title: string;
  readonly label = text.snake.board;
  readonly hints = { keys: text.snake.keysHint, touch: text.snake.touchHint };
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
    this.#board = new Board(this.game);
    this.#sounds = new SnakeSounds(this.game, mixer);
  }

  get backdrop(): string {
    return THEMES[themeOf(this.#preset)].backdrop;
  }

  get outcome(): string {
    const { cause } = this.game.snakes[0];
    return cause ? text.snake.causes[cause] : text.snake.filledBoard;
  }

  start(): void {
    this.#sounds.started();
  }

  steer(direction: Direction): void {
    if (this.#turns.add(direction, this.game.snakes[0].direction)) this.#sounds.turned();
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
    this.#board.paint(surface, THEMES[themeOf(this.#preset)], ms, this.#clock.progress, this.#turns.next);
  }

  dispose(): void {
    this.game.dispose();
  }
}
