// Reads what is on the board, at a cost that follows the view and not the board.

import { DETAIL_SHIFT } from "../../../assembly/layout.ts";
import { Cell, type FoodKind, type Point } from "../../engine/index.ts";
import { FOOD_KINDS } from "../../engine/snake/foods.ts";
import { DIRECTIONS } from "../../engine/snake/names.ts";
import { type Area, specialsIn } from "../../engine/snake/survey.ts";
import { VECTORS } from "../../engine/snake/vectors.ts";
import { clamp } from "../motion.ts";
import { isInView } from "./camera.ts";
import type { ShownGame } from "./turned.ts";

/** A ghost flickers for this many ticks before it is solid again. */
const LAST_GHOST_TICKS = 12;
const FLICKER_MS = 420;
/** A special food's countdown dial is full at the ticks that it had when it came into view, within these bounds. */
const DIAL_TICKS = { least: 24, most: 256 };

interface Dials {
  readonly tick: number;
  readonly area: Area;
  /** By place on the board. */
  readonly at: Map<number, { readonly ticksLeft: number; readonly span: number }>;
}

/** The cell must hold food. */
export function foodAt({ grid, stride }: ShownGame, x: number, y: number): FoodKind {
  return FOOD_KINDS[grid[y * stride + x] >> DETAIL_SHIFT];
}

/** The way a snake was heading when it entered this cell, which must hold a body. */
export function headingAt({ grid, stride }: ShownGame, x: number, y: number): Point {
  return VECTORS[DIRECTIONS[(grid[y * stride + x] >> DETAIL_SHIFT) & 3]];
}

/** Visits each cell in view that is not empty, reading the grid in place. */
export function eachFilledCell(game: ShownGame, view: Area, visit: (kind: number, x: number, y: number) => void): void {
  const { grid, stride } = game;
  for (let y = view.top; y < view.bottom; y++) {
    for (let x = view.left; x < view.right; x++) {
      const kind = grid[y * stride + x] & Cell.mask;
      if (kind !== Cell.empty) visit(kind, x, y);
    }
  }
}

/** Looks up what a cell's byte does not say: owners, portal pairs and timers. It caches the game's lists. */
export class GridCache {
  /** The viewer's snake. */
  ownSnake: number;
  readonly #game: ShownGame;
  #ghosts = { tick: -1, ticksLeft: new Map<number, number>() };
  #portals = { seed: -1, pairs: new Map<number, number>() };
  #dials: Dials | undefined;

  constructor(game: ShownGame, ownSnake = 0) {
    this.ownSnake = ownSnake;
    this.#game = game;
  }

  /** The snakes with a cell in an area, and the viewer's always. It comes last, so that it is painted on top. */
  snakesIn(area: Area): number[] {
    const game = this.#game;
    const found = new Set<number>();
    if (game.snakes.length > 1) {
      eachFilledCell(game, area, (kind, x, y) => {
        if (kind === Cell.snake) found.add(game.owner(x, y) ?? 0);
      });
    }
    found.delete(this.ownSnake);
    return [...[...found].sort((a, b) => b - a), this.ownSnake];
  }

  /** 1 for a ghost and 0 for a solid snake. It wavers with `time` when the effect is about to end. */
  ghostAmount(snake: number, time: number): number {
    if (this.#ghosts.tick !== this.#game.tick) {
      const ghosts = this.#game.effects().filter(({ kind }) => kind === "ghost");
      this.#ghosts.ticksLeft = new Map(ghosts.map(({ snake = 0, ticksLeft }) => [snake, ticksLeft]));
      this.#ghosts.tick = this.#game.tick;
    }
    const ticksLeft = this.#ghosts.ticksLeft.get(snake);
    if (ticksLeft === undefined || !this.#game.snakes[snake].alive) return 0;
    return ticksLeft > LAST_GHOST_TICKS ? 1 : 0.2 + 0.8 * Math.abs(Math.sin((time / FLICKER_MS) * Math.PI));
  }

  /** The number of the pair that a portal belongs to. */
  pairAt(x: number, y: number): number {
    const { seed, width } = this.#game;
    if (this.#portals.seed !== seed) {
      this.#portals = { seed, pairs: new Map() };
      for (const [pair, ends] of this.#game.portals().entries())
        for (const end of ends) this.#portals.pairs.set(end.y * width + end.x, pair);
    }
    return this.#portals.pairs.get(y * width + x) ?? 0;
  }

  /** The share of its time that a special food in view has left, when the last tick is shown as far as `progress`. */
  lifeAt(view: Area, x: number, y: number, progress: number): number {
    if (this.#dials?.tick !== this.#game.tick || !isInView(this.#dials.area, { x, y }))
      this.#dials = this.#readDials(view);
    const dial = this.#dials.at.get(y * this.#game.width + x);
    return dial ? clamp((dial.ticksLeft + 1 - progress) / dial.span) : 1;
  }

  #readDials(area: Area): Dials {
    const { tick, width } = this.#game;
    const dials: Dials = { tick, area, at: new Map() };
    const specials = "specials" in this.#game ? this.#game.specials() : specialsIn(this.#game, area);
    for (const { x, y, ticksLeft } of specials) {
      const known = this.#dials?.at.get(y * width + x);
      const span =
        known && known.ticksLeft >= ticksLeft ? known.span : clamp(ticksLeft, DIAL_TICKS.least, DIAL_TICKS.most);
      dials.at.set(y * width + x, { ticksLeft, span });
    }
    return dials;
  }
}
