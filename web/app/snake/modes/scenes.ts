// What the tiles of Modes show: small real games, each begun at a moment that tells its rule.

import {
  createAutopilot,
  createBots,
  createSnake,
  type Direction,
  type Point,
  type PresetName,
  type SnakeEvent,
  type SnakeGame,
  type SnakeOptions,
} from "../../../engine/index.ts";
import { DIRECTIONS } from "../../../engine/snake/names.ts";
import { type ModeName, rulesOf, type Twist } from "../../../engine/snake/presets.ts";
import { stepsBetween, VECTORS } from "../../../engine/snake/vectors.ts";

export interface Scene {
  readonly options: SnakeOptions;
  readonly rows: number;
  /** Whether a still of this tick would show the rule. */
  tells(game: SnakeGame): boolean;
  /** The autopilot steers, and not the bots. */
  readonly isPiloted?: boolean;
  /** A move for a lone snake that no bot would make. */
  stunt?(game: SnakeGame): Direction | undefined;
}

const ROWS = 7;
/** Slower than play, since several move at once. */
const TICK_MS = 190;
const MOST_SEEDS = 30;
const MOST_TICKS_TO_TELL = 400;

function saw(game: SnakeGame, type: SnakeEvent["type"]): boolean {
  return game.events().some((event) => event.type === type);
}

function hasSpecial(game: SnakeGame): boolean {
  return game.food().some(({ kind }) => kind !== "apple");
}

/** Clear of the edges, where a small picture would crop it or write over it. */
function isWellPosed(game: SnakeGame): boolean {
  const inside = ({ x, y }: Point): boolean => x > 0 && y > 1 && x < game.width - 1 && y < game.height - 1;
  return game.snakes[0].body().every(inside) && game.food().every(inside);
}

const TELLS: Readonly<Record<ModeName | Twist, Scene["tells"]>> = {
  feast: (game) => game.score >= 4 && hasSpecial(game),
  rockery: (game) => game.score >= 3 && hasSpecial(game),
  mason: (game) => game.score >= 6,
  warp: (game) => game.score >= 2 && game.score < 8 && saw(game, "warped"),
  blitz: (game) => game.score >= 4 && hasSpecial(game),
  zen: (game) => game.score >= 5 && saw(game, "waited"),
  chaos: (game) => game.score >= 4 && hasSpecial(game),
  flipping: (game) => game.score >= 3 && saw(game, "flipped"),
  tunnels: (game) => game.score >= 3 && saw(game, "tunnelled"),
  flying: (game) => game.score >= 2 && !saw(game, "ate"),
  shields: (game) => game.score >= 2 && game.food().some(({ shields = [] }) => shields.length > 1),
  keys: (game) => game.score >= 2 && game.pieces().length > 0,
  crates: (game) => game.score >= 1 && saw(game, "pushed") && game.pieces().length > 0,
  statues: (game) => game.pieces().length >= 8 && !saw(game, "ate"),
  dark: (game) => game.score >= 3 && (game.snakes[0].light ?? 0) < 4,
  trail: (game) => game.score >= 22,
};

/** Now and then it turns in on itself. */
function curl({ tick, snakes: [{ direction }] }: SnakeGame): Direction | undefined {
  return tick % 24 < 17 ? undefined : DIRECTIONS[(DIRECTIONS.indexOf(direction) + 1) % 4];
}

/** Now and then it makes for a portal. */
function seekPortal(game: SnakeGame): Direction | undefined {
  if (game.tick % 30 < 20) return undefined;
  const [[portal]] = game.portals();
  const { x, y } = game.snakes[0].head;
  const steps = (move: Direction): number => stepsBetween({ x: x + VECTORS[move].x, y: y + VECTORS[move].y }, portal);
  return game.safeMoves().sort((a, b) => steps(a) - steps(b))[0];
}

const STUNTS: Partial<Record<ModeName, Scene["stunt"]>> = { zen: curl, warp: seekPortal };

export function modeScene(mode: ModeName): Scene {
  return { options: { mode, tickMs: TICK_MS }, rows: ROWS, tells: TELLS[mode], stunt: STUNTS[mode] };
}

export function twistScene(twist: Twist): Scene {
  // Few rows make the pieces large, but a light needs a board that is larger than itself.
  const rows = twist === "dark" ? 9 : 6;
  return { options: { ...rulesOf(undefined, [twist]), tickMs: TICK_MS }, rows, tells: TELLS[twist] };
}

export function presetScene(preset: PresetName): Scene {
  return { options: { preset }, rows: 9, tells: (game) => game.score >= 4 && isWellPosed(game) };
}

export const SCENES = {
  cycles: {
    options: { ...rulesOf(undefined, ["trail"]), snakes: 4, tickMs: TICK_MS },
    rows: 13,
    tells: (game) => game.tick >= 14,
  },
  arena: { options: { arena: true, snakes: 8, food: 14, tickMs: TICK_MS }, rows: 13, tells: (game) => game.tick >= 90 },
  huge: { options: { food: 3 }, rows: 22, tells: (game) => game.score >= 20 },
  showpiece: { options: { food: 40, tickMs: 90 }, rows: 12, tells: (game) => game.score >= 90, isPiloted: true },
} satisfies Record<string, Scene>;

/** A scene's game, and those who steer it. */
export class Demo {
  readonly game: SnakeGame;
  readonly #scene: Scene;
  readonly #steering: { dispose(): void };
  readonly #step: () => void;

  /** `aspect` is the picture's width over its height. The board fills it, with room for a hedge. */
  constructor(scene: Scene, aspect: number) {
    const { options, rows } = scene;
    const width = Math.max(rows, Math.floor((rows + 1) * aspect) - 1);
    const game = createSnake({ ...options, width, height: rows, seed: 0 });
    const steering = scene.isPiloted ? createAutopilot(game) : createBots(game, "medium", { seed: 0 });
    this.game = game;
    this.#scene = scene;
    this.#steering = steering;
    this.#step = () => game.run(scene.stunt?.(game) ?? ("next" in steering ? [steering.next()] : steering.moves()));
    this.begin();
  }

  step(): void {
    this.#step();
  }

  /** Plays new games, unseen, until one tells the rule. */
  begin(): void {
    const { game } = this;
    const { tells } = this.#scene;
    for (let seeds = 0; seeds < MOST_SEEDS; seeds++) {
      game.reset(game.seed + 1);
      while (game.status === "running" && game.tick < MOST_TICKS_TO_TELL) {
        if (tells(game)) return;
        this.step();
      }
    }
  }

  dispose(): void {
    this.#steering.dispose();
    this.game.dispose();
  }
}
