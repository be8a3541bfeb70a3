import type { ComponentChildren, JSX } from "preact";
import {
  createSnake,
  type Direction,
  Move,
  type Point,
  type PresetName,
  type SnakeGame,
  type SnakeOptions,
} from "../../engine/index.ts";
import { type SnakePainterConfig, SnakeRenderer } from "../../paint/snake/painter.ts";
import type { Surface } from "../../paint/surface.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import { Clock } from "../../player/clock.ts";
import { SnakeSounds } from "../../player/snake/sound-cues.ts";
import { SNAKE_TUNE } from "../../player/snake/sounds.ts";
import { TurnQueue } from "../../player/snake/turns.ts";
import type { Session } from "../cabinet.ts";
import { keyFor, lastUsed, steeringKeys } from "../input/prompts.ts";
import { text } from "../language/index.ts";
import { Signal } from "../signal.ts";
import { needs } from "../storage/preferences.ts";
import { chosenThemeOf } from "./settings.ts";
import { canZoom, isHuge } from "./sizes.ts";
import { Strip } from "./status/strip.tsx";

/** How long a tick that would kill waits for a late turn. */
const GRACE_MS: Partial<Record<PresetName, number>> = { standard: 70 };
const RESTARTS_AFTER_MS: Partial<Record<PresetName, number>> = { box: 500 };

const HEAD_WEIGHT = 20;

export interface Moment {
  readonly progress: number;
  readonly names: readonly string[];
  readonly path: readonly Point[];
  readonly watched: boolean;
}

export interface Plan {
  readonly options: SnakeOptions;
  /** Asked each time it shows, since the language may change. */
  readonly title: () => string;
  readonly recordKey?: string;
  /** How many of the first snakes are steered by hand. The default is 1. */
  readonly people?: number;
  /** A game with those options that is under way already. The session takes it over. */
  readonly game?: SnakeGame;
}

/** A huge board's map takes memory too. If there is none, the game must not be left holding its own. */
function boardOf(game: SnakeGame, config: SnakePainterConfig): SnakeRenderer {
  try {
    return new SnakeRenderer(game, config);
  } catch (error) {
    game.dispose();
    throw error;
  }
}

export function hasStatus(game: SnakeGame, { specials, level }: SnakeOptions): boolean {
  const hasSpecials = typeof specials === "object" ? specials.length > 0 : specials;
  return Boolean(hasSpecials || level || game.goal !== undefined || game.msLeft !== undefined);
}

/** A game of Snake on the page. Levels, matches and the arena extend it. */
export class SnakeSession implements Session {
  readonly game: SnakeGame;
  readonly tune = SNAKE_TUNE;
  readonly people: number;
  readonly zoom: Session["zoom"];
  readonly Panel: Session["Panel"];
  readonly recordKey: string | undefined;
  readonly restartsAfterMs: number | undefined;
  protected readonly ticked = new Signal();
  protected ghost: SnakeGame | undefined;
  #moment: Partial<Moment> = {};
  readonly #title: () => string;
  readonly #preset: PresetName;
  readonly #graceMs: number;
  readonly #turns: readonly TurnQueue[];
  readonly #clock: Clock;
  readonly #board: SnakeRenderer;
  readonly #sounds: SnakeSounds;

  constructor({ options, title, recordKey, people = 1, game }: Plan, mixer: Mixer) {
    this.game = game ?? createSnake({ ...options, record: true });
    this.#title = title;
    this.recordKey = recordKey;
    this.people = people;
    this.#preset = options.preset ?? "standard";
    this.restartsAfterMs = RESTARTS_AFTER_MS[this.#preset];
    // Among several people, one's reprieve would be the others' stutter.
    this.#graceMs = people > 1 || options.peaceful ? 0 : (GRACE_MS[this.#preset] ?? 0);
    this.#turns = Array.from({ length: people }, () => new TurnQueue());
    this.#clock = new Clock(this.game);
    this.#board = boardOf(this.game, {
      words: text,
      preferences: needs,
      theme: () => chosenThemeOf(this.#preset),
      queuedTurn: (snake) => this.#turns[snake]?.next,
      nameTag: (snake) => this.#moment.names?.[snake],
      path: () => this.#moment.path,
      watched: () => this.#moment.watched ?? false,
      ghost: () => this.ghost,
    });
    this.#sounds = new SnakeSounds(this.game, mixer, people);
    if (canZoom(this.game) && people === 1) this.zoom = (factor) => this.#board.camera.zoomBy(factor);
    if (hasStatus(this.game, options)) {
      this.Panel = (): JSX.Element => (
        <Strip game={this.game} ticked={this.ticked} people={people} extra={() => this.gauges()} />
      );
    }
  }

  /** The next tick's moves for every snake. The people's turns are filled in afterwards. */
  protected moves(): Uint8Array {
    return Uint8Array.of(Move.none);
  }

  protected gauges(): ComponentChildren {
    return null;
  }

  /** What else to paint in this frame. */
  protected moment(): Partial<Moment> {
    return {};
  }

  /** Whether a person is steering the first snake just now. */
  protected get isSteered(): boolean {
    return this.game.snakes[0].alive;
  }

  get title(): string {
    return this.#title();
  }

  get label(): string {
    return text.snake.board;
  }

  get hints(): Session["hints"] {
    const { keysHint, touchHint, zoomKeysHint, zoomTouchHint } = text.snake;
    const { snakeHint, zoomHint } = text.controls.gamepad;
    const touch = this.zoom ? zoomTouchHint : touchHint;
    if (lastUsed.gamepad) return { keys: this.zoom ? zoomHint : snakeHint, touch };
    const keys = this.zoom
      ? zoomKeysHint(steeringKeys(), keyFor("zoomIn"), keyFor("zoomOut"), keyFor("pause"))
      : keysHint(steeringKeys(), keyFor("pause"), keyFor("restart"));
    return { keys, touch };
  }

  get backdrop(): string {
    return this.#board.backdrop;
  }

  get promptAt(): "top" | "bottom" {
    const { width, height, snakes } = this.game;
    if (isHuge(this.game)) return "bottom";
    // Hiding a food is a nuisance, and hiding one's own snake is worse.
    const heads = snakes.slice(0, this.people).map(({ head }) => head);
    const weight = (points: readonly Point[]): number =>
      points
        .filter(({ x }) => Math.abs(x + 0.5 - width / 2) < width * 0.45)
        .reduce((sum, { y }) => sum + Math.trunc(((y + 0.5) / height - 0.5) * 8), 0);
    return weight(heads) * HEAD_WEIGHT + weight([...this.game.food(), ...this.game.portals().flat()]) > 0
      ? "top"
      : "bottom";
  }

  get outcome(): string {
    const { snakes, status, score, goal, msLeft } = this.game;
    if (snakes[0].cause) return text.snake.causes[snakes[0].cause];
    if (status === "won")
      return goal !== undefined && score >= goal ? text.snakeModes.goalReached : text.snake.filledBoard;
    return msLeft === 0 ? text.snakeModes.timeUp : text.snakeModes.noRoom;
  }

  start(): void {
    this.#sounds.started();
  }

  steer(direction: Direction, player = 0): void {
    const turns = this.#turns[player];
    const snake = this.game.snakes[player];
    // Some starts lie beside a wall, and the key that starts a game should not also end it.
    if (this.game.tick === 0 && !turns.next && !this.game.safeMoves(player).includes(direction)) return;
    if (snake.alive && turns.add(direction, snake.direction)) this.#sounds.turned();
  }

  pause(): void {
    for (const turns of this.#turns) turns.clear();
  }

  advance(ms: number): void {
    this.#clock.advance(
      ms,
      () => this.#tick(),
      () => this.#patienceMs(),
    );
  }

  #tick(): void {
    const moves = this.moves();
    for (const [player, turns] of this.#turns.entries()) {
      const turn = turns.take();
      if (turn) moves[player] = Move[turn];
    }
    this.#board.beforeTick();
    this.game.run(moves);
    const events = this.game.events();
    this.#board.afterTick(events);
    for (const event of events) {
      // Turns that were meant for another heading would be a trap.
      const turnedRound = event.type === "died" || (event.type === "ate" && event.kind === "flip");
      if (turnedRound) this.#turns[event.snake]?.clear();
    }
    this.#sounds.react(events);
    this.ticked.raise();
  }

  /** Once a turn is queued there is nothing to wait for: a later one would only line up behind it. */
  #patienceMs(): number {
    const { direction } = this.game.snakes[0];
    const waits =
      this.#graceMs > 0 && this.isSteered && !this.#turns[0].next && !this.game.safeMoves().includes(direction);
    return waits ? this.#graceMs : 0;
  }

  paint(surface: Surface, ms: number): void {
    if (this.game.status !== "running") this.#clock.coast(ms);
    this.#moment = this.moment();
    this.#board.render(surface, this.#moment.progress ?? this.#clock.progress, ms);
  }

  dispose(): void {
    this.#board.dispose();
    this.game.dispose();
  }
}
