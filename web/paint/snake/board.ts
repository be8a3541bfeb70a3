import { isHuge } from "../../app/snake/sizes.ts";
import type { Direction, Point, SnakeEvent, SnakeGame } from "../../engine/index.ts";
import type { Surface } from "../surface.ts";
import { Camera } from "./camera.ts";
import { VECTORS } from "./directions.ts";
import { paintFoodPointer, paintGraticule, paintHeadRing, paintMinimap } from "./guides.ts";
import { PopUps, paintHeading, paintTag } from "./labels.ts";
import { liveryColour } from "./liveries.ts";
import { Lookout } from "./lookout.ts";
import { Overview } from "./overview.ts";
import { paintPlan } from "./plan.ts";
import type { Painter, Theme } from "./scene.ts";
import { Strides, tailOf } from "./strides.ts";
import { showsWholeBoard, type View } from "./view.ts";

// In CSS pixels.
const MARGIN = 6;
/** Below this a huge board is painted as pixels, since the window holds too many cells to draw each. */
const LEAST_DRAWN_CELL = 16;
const LEAST_BLOCK = 1.25;
/** And so is any board while the window holds more cells than this, as a very large window may. */
const MOST_DRAWN_CELLS = 21_000;

export interface Moment {
  /** Since the last frame. */
  readonly ms: number;
  /** How far the last tick's move has been shown, 0 to 1. */
  readonly progress: number;
  /** By snake, a turn that was pressed and is not yet taken. */
  readonly turning?: readonly (Direction | undefined)[];
  /** By snake, a tag to show by its head. */
  readonly names?: readonly (string | undefined)[];
  /** The cells that the first snake is planned to enter. */
  readonly path?: readonly Point[];
  /** Nobody steers, so nothing points to the food. */
  readonly watched?: boolean;
  /** The head is too quick for the eye: the camera holds still, and this share of the last frame stays, as a blur. */
  readonly blur?: number;
}

/** A game as it is seen. Ticks go through it, since a picture between two ticks needs a little of the earlier one. */
export class Board {
  readonly camera: Camera;
  readonly #game: SnakeGame;
  readonly #margin: number;
  #overview: Overview | undefined;
  #strides: Strides;
  #lookout: Lookout;
  #popUps = new PopUps();
  /** The last frame's. */
  #view: View | undefined;
  #cast: readonly number[] = [0];
  #theme: Theme | undefined;
  #painter: Painter | undefined;

  /** `margin` is in CSS pixels. */
  constructor(game: SnakeGame, margin: number = MARGIN, hero = 0) {
    this.camera = new Camera(game);
    this.#game = game;
    this.#margin = margin;
    this.#strides = new Strides(game);
    this.#lookout = new Lookout(game, hero);
    // Taken now, so that a lack of memory shows when the game is opened.
    if (isHuge(game)) this.#overview = new Overview(game);
  }

  get view(): View | undefined {
    return this.#view;
  }

  /** One tick: a lone snake's direction, or a `Move` for each snake. */
  step(moves: Direction | undefined | Uint8Array): SnakeEvent[] {
    const game = this.#game;
    if (typeof moves === "object" && moves.length !== game.snakes.length) {
      throw new RangeError(`a tick takes ${game.snakes.length} moves, one for each snake, not ${moves.length}`);
    }
    return this.watch(() => (typeof moves === "object" ? game.run(moves) : game.step(moves)));
  }

  /** One tick, which `play` makes. Where a tick is played again, `isNews` keeps out what has been shown before. */
  watch(play: () => void, isNews: (event: SnakeEvent) => boolean = () => true): SnakeEvent[] {
    const [game, view, strides] = [this.#game, this.#view, this.#strides];
    const events = strides.record(this.#cast, play).filter(isNews);
    if (view) this.#painter?.react({ game, view, strides, lookout: this.#lookout, events });
    this.#popUps.react(events, strides);
    return events;
  }

  /** The game has leapt to another tick, so nothing that was under way goes on. */
  jump(): void {
    this.#strides = new Strides(this.#game);
    this.#lookout = new Lookout(this.#game, this.#lookout.hero);
    this.#popUps = new PopUps();
    this.#painter = undefined;
  }

  /** Where a head is between two cells. */
  #glidingHead(snake: number, progress: number): Point {
    const { head, direction } = this.#game.snakes[snake];
    const behind = this.#strides.of(snake).advanced ? 1 - progress : 0;
    return { x: head.x - VECTORS[direction].x * behind, y: head.y - VECTORS[direction].y * behind };
  }

  paint(surface: Surface, theme: Theme, moment: Moment): void {
    const { context, density } = surface;
    const game = this.#game;
    const head = this.#glidingHead(0, moment.progress);
    const focus = moment.blur === undefined ? { x: head.x + 0.5, y: head.y + 0.5 } : undefined;
    const view = this.camera.view(surface, focus, moment.ms, theme.frame, this.#margin * density);
    const whole = showsWholeBoard(view, game);
    const cellsInView = (view.right - view.left) * (view.bottom - view.top);
    const afar = cellsInView > MOST_DRAWN_CELLS || (isHuge(game) && view.cell < LEAST_DRAWN_CELL * density);
    if (afar || !whole) this.#overview ??= new Overview(game);
    this.#overview?.update([game.snakes[0].head, tailOf(game.snakes[0])], view.cell < density);

    this.#view = view;
    this.#cast = afar ? [0] : this.#lookout.cast(view);

    context.save();
    if (afar) this.#paintFromAfar(surface, theme, view, head, moment);
    else this.#paintClose(surface, theme, view, moment);
    context.restore();
    if (moment.path) paintPlan(surface, view, moment.path);
    this.#paintLabels(surface, view, moment);
    if (!this.#overview || (whole && !afar)) return;
    if (!moment.watched && game.status === "running" && game.snakes[0].alive)
      paintFoodPointer(surface, game, view, head, theme.afar);
    if (!whole) paintMinimap(surface, game, view, this.#overview, theme.afar);
  }

  #paintClose(surface: Surface, theme: Theme, view: View, { ms, progress, turning = [] }: Moment): void {
    if (theme !== this.#theme || !this.#painter) this.#painter = theme.createPainter();
    this.#theme = theme;
    const [game, strides, lookout, cast] = [this.#game, this.#strides, this.#lookout, this.#cast];
    surface.context.clearRect(0, 0, surface.width, surface.height);
    this.#painter.paint(surface, { game, view, strides, lookout, cast, ms, progress, turning });
  }

  #paintLabels(surface: Surface, view: View, { ms, progress, names }: Moment): void {
    for (const snake of this.#cast) {
      const { head, direction, length } = this.#game.snakes[snake];
      const tail = this.#game.tick === 0 && length > 1 ? tailOf(this.#game.snakes[snake]) : undefined;
      if (tail?.x === head.x && tail.y === head.y) paintHeading(surface, view, head, direction, liveryColour(snake));
      const name = names?.[snake];
      if (!name || !this.#game.snakes[snake].onBoard) continue;
      paintTag(surface, view, this.#glidingHead(snake, progress), name, liveryColour(snake));
    }
    this.#popUps.paint(surface, view, ms);
  }

  #paintFromAfar(surface: Surface, theme: Theme, view: View, head: Point, { blur, watched }: Moment): void {
    const { context, density } = surface;
    const [width, height] = [this.#game.width * view.cell, this.#game.height * view.cell];
    // The painter's effects would pile up unseen.
    this.#painter = undefined;
    if (!blur || view.zooming) context.clearRect(0, 0, surface.width, surface.height);
    else context.globalAlpha = 1 - blur;
    this.#overview?.paint(context, "board", view, LEAST_BLOCK * density, theme.afar);
    context.globalAlpha = 1;
    if (!watched) paintGraticule(surface, view);
    context.strokeStyle = theme.edge;
    context.lineWidth = 2 * density;
    context.setLineDash(this.#game.wrap ? [6 * density] : []);
    context.strokeRect(view.x - density, view.y - density, width + 2 * density, height + 2 * density);
    context.setLineDash([]);
    if (blur === undefined) paintHeadRing(surface, view, head);
  }

  dispose(): void {
    this.#overview?.dispose();
    this.#overview = undefined;
  }
}
