import { Cell, type Point, type SnakeGame } from "../../engine/index.ts";
import { type Area, specialsIn } from "../../engine/snake/survey.ts";
import { clamp } from "../motion.ts";
import { eachFilledCell, isInView } from "./view.ts";

/** A ghost flickers for this many ticks before it is solid again. */
const LAST_GHOST_TICKS = 12;
const FLICKER_MS = 420;
/** A special food's dial spans the ticks that it had when it came into view, within these bounds. */
const DIAL_TICKS = { least: 24, most: 256 };

interface Dials {
  readonly tick: number;
  readonly area: Area;
  /** By place on the board. */
  readonly at: Map<number, { readonly ticksLeft: number; readonly span: number }>;
}

/** What a painter must know besides the grid. The game is asked only for what is needed, and its lists are kept. */
export class Lookout {
  /** The snake through whose eyes the board is seen: it shakes at that one's death, and gives way to it as a ghost. */
  readonly hero: number;
  readonly #game: SnakeGame;
  #ghosts = { tick: -1, ticksLeft: new Map<number, number>() };
  #portals = { seed: -1, pairs: new Map<number, number>() };
  #dials: Dials | undefined;

  constructor(game: SnakeGame, hero = 0) {
    this.hero = hero;
    this.#game = game;
  }

  /** The snakes with a cell in an area, and the first one always. It comes last, so that it is painted on top. */
  cast(area: Area): number[] {
    const game = this.#game;
    const found = new Set([0]);
    if (game.snakes.length > 1) {
      eachFilledCell(game, area, (kind, x, y) => {
        if (kind === Cell.snake) found.add(game.owner(x, y) ?? 0);
      });
    }
    return [...found].sort((a, b) => b - a);
  }

  /** 1 for a ghost and 0 for a solid snake. It wavers with `time` when the effect is about to end. */
  ghostliness(snake: number, time: number): number {
    if (this.#ghosts.tick !== this.#game.tick) {
      const ghosts = this.#game.effects().filter(({ kind }) => kind === "ghost");
      this.#ghosts = {
        tick: this.#game.tick,
        ticksLeft: new Map(ghosts.map((one) => [one.snake ?? 0, one.ticksLeft])),
      };
    }
    const ticksLeft = this.#ghosts.ticksLeft.get(snake);
    if (ticksLeft === undefined || !this.#game.snakes[snake].alive) return 0;
    return ticksLeft > LAST_GHOST_TICKS ? 1 : 0.2 + 0.8 * Math.abs(Math.sin((time / FLICKER_MS) * Math.PI));
  }

  /** The number of the pair that a portal belongs to. */
  pairAt(x: number, y: number): number {
    const { seed, width } = this.#game;
    if (this.#portals.seed !== seed) {
      const places = (ends: Point[], pair: number): [number, number][] =>
        ends.map((end) => [end.y * width + end.x, pair]);
      this.#portals = { seed, pairs: new Map(this.#game.portals().flatMap(places)) };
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
    for (const { x, y, ticksLeft } of specialsIn(this.#game, area)) {
      const known = this.#dials?.at.get(y * width + x);
      const span =
        known && known.ticksLeft >= ticksLeft ? known.span : clamp(ticksLeft, DIAL_TICKS.least, DIAL_TICKS.most);
      dials.at.set(y * width + x, { ticksLeft, span });
    }
    return dials;
  }
}
