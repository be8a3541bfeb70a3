// The flat themes: plain squares that step from cell to cell.

import { Cell, type FoodKind, type Point, type SnakeEvent } from "../../engine/index.ts";
import { VECTORS } from "../../engine/snake/vectors.ts";
import { disc, line, placed, polygon, type Rgb, rect, rgbOf } from "../shapes.ts";
import type { Context, Surface } from "../surface.ts";
import { isHuge, isInView, isNearView, onSurface, paintGrid, type View } from "./camera.ts";
import { angleOf, isSame } from "./directions.ts";
import { FOODS } from "./foods.ts";
import type { Frame, Theme, ThemeRenderer, TickInfo } from "./frame.ts";
import { eachFilledCell, foodAt, headingAt } from "./grid.ts";
import { isFlip } from "./moves.ts";
import { paintPortal, portalColour } from "./portals.ts";
import { type Skin, traceMark } from "./skins.ts";
import { FLAT_BACKDROP } from "./themes.ts";

/** Each colour is `#rrggbb`. */
interface FlatColours {
  readonly gridLines?: string;
  readonly wall: string;
  readonly body: string;
  /** The colour of each segment behind the head, if they differ. */
  gradient?(segment: number): string;
  readonly head?: string;
  /** The colour of a lone snake's eyes, for a head that has no colour of its own. */
  readonly eyes?: string;
  readonly deadHead?: string;
  readonly food: string;
  readonly roundFood?: boolean;
  /** Writes the score at the top centre in this colour. */
  readonly scoreLine?: string;
  /** Gives everything a shape of its own: hatched walls, a lone head with eyes, and a white edge to every skin. */
  readonly marked?: boolean;
}

const BLACK = "#000";
const EDGE = "#777777";
/** In CSS pixels: smaller cells are drawn with no lines or gaps between them. */
const LEAST_LINED_CELL = 5;
/** A frame's cost must not follow the snake's length, so only this many segments get their own colour. */
const SHADED_ON_HUGE_BOARDS = 2000;
/** How much of a ghost, and of the walls that it may pass, does not show. */
const SEE_THROUGH = 0.55;

/** A notch in the head: which way it faces before the start, and a pressed turn before the tick takes it. */
function paintPointer(context: Context, { game, view, queuedTurn }: Frame, snake: number, colour = "#000a"): void {
  const { head, direction } = game.snakes[snake];
  const turning = queuedTurn(snake);
  if (!turning && game.tick > 0) return;
  const { x, y } = onSurface(view, head);
  placed(context, x, y, view.cell, angleOf(turning ?? direction), () => {
    polygon(context, colour, [0.1, -0.3, 0.44, 0, 0.1, 0.3]);
  });
}

function paintCross(context: Context, view: View, head: Point, colour: string): void {
  const { x, y } = onSurface(view, head);
  const arm = view.cell * 0.3;
  for (const slant of [-arm, arm]) line(context, colour, view.cell * 0.18, [x - arm, y - slant, x + arm, y + slant]);
}

function paintScoreLine({ context, density, fontFamily }: Surface, { game, view, words }: Frame, colour: string): void {
  const size = Math.max(11 * density, Math.min(view.cell * 0.8, 30 * density));
  context.font = `700 ${size}px ${fontFamily}`;
  context.textAlign = "center";
  context.textBaseline = "top";
  context.fillStyle = colour;
  context.fillText(words.snake.scoreLine(game.score), context.canvas.width / 2, Math.max(0, view.y) + size / 3);
}

type Square = (colour: string, cell: Point) => void;

function paintLoneSnake({ game, view }: Frame, colours: FlatColours, cells: readonly Point[], square: Square): void {
  const bodyAt = colours.gradient;
  const snake = game.snakes[0];
  const shaded = bodyAt ? snake.body(1, isHuge(game) ? SHADED_ON_HUGE_BOARDS : undefined) : [];
  // A ghost is translucent, so no cell is painted twice unless it must be.
  if (shaded.length < snake.length - 1) for (const cell of cells) square(colours.body, cell);
  for (const [segment, cell] of shaded.entries()) if (bodyAt && isInView(view, cell)) square(bodyAt(segment), cell);
  square((snake.alive ? undefined : colours.deadHead) ?? colours.head ?? colours.body, snake.head);
}

/** One snake wears the theme's colours. Several wear their skins, as on the scoreboard. */
class FlatRenderer implements ThemeRenderer {
  readonly #colours: FlatColours;
  readonly #flashes = new Flashes();
  /** The cells in view of each snake, as last painted. */
  #bodies = new Map<number, Point[]>();
  #time = 0;

  constructor(colours: FlatColours) {
    this.#colours = colours;
  }

  react(tickInfo: TickInfo): void {
    this.#flashes.react(tickInfo, this.#colours.body, this.#bodies);
  }

  paint(surface: Surface, frame: Frame): void {
    const { context, density } = surface;
    const { game, view, cache, ms } = frame;
    const colours = this.#colours;
    const gap = view.cell >= LEAST_LINED_CELL * density ? Math.max(1, Math.round(density)) : 0;
    const marked = colours.marked && gap > 0;
    const square: Square = (colour, { x, y }) => {
      context.fillStyle = colour;
      fillCell(context, view, x, y, gap);
    };
    const inCells = (paint: () => void): void => {
      context.save();
      context.transform(view.cell, 0, 0, view.cell, view.x + gap / 2, view.y + gap / 2);
      paint();
      context.restore();
    };
    this.#time += ms;
    const openness = cache.ghostAmount(cache.ownSnake, this.#time);
    paintFloor(surface, frame, colours, gap, game.wrap || openness > 0);
    inCells(() => frame.hazards?.paint(context, frame));
    const alone = game.snakes.length === 1;
    this.#bodies = new Map(frame.visibleSnakes.map((snake) => [snake, []]));
    const paintApple = (x: number, y: number): void => {
      const side = 1 - gap / view.cell;
      if (colours.roundFood) disc(context, colours.food, x + 0.5, y + 0.5, side / 2);
      else {
        rect(context, colours.food, x + (1 - side) / 2, y + (1 - side) / 2, side, side);
        // Without this, only colour would tell a square food from a snake.
        if (gap > 0) paintEdge(context, BLACK, { x, y }, 0.26);
      }
    };
    const solidity = 1 - openness * SEE_THROUGH;
    inCells(() => frame.twists?.paintPieces(context, frame, { solidity, isFlat: true, paintApple }));
    eachFilledCell(game, view, (cell, x, y) => {
      if (cell !== Cell.snake && frame.twists?.paints(x, y)) return;
      const kind = cell === Cell.food ? foodAt(game, x, y) : undefined;
      context.globalAlpha = cell === Cell.wall ? solidity : 1;
      if (cell === Cell.wall) {
        square(colours.wall, { x, y });
        if (marked) inCells(() => paintHatch(context, { x, y }));
      } else if (cell === Cell.snake) this.#bodies.get(alone ? 0 : (game.owner(x, y) ?? 0))?.push({ x, y });
      else if (!kind) inCells(() => paintPortal(context, cache.pairAt(x, y), x, y, 0));
      else if (kind !== "apple") inCells(() => paintSpecial(context, kind, { x, y }, cache.lifeAt(view, x, y, 1)));
      else if (colours.roundFood || gap > 0) inCells(() => paintApple(x, y));
      else square(colours.food, { x, y });
    });
    for (const [index, cells] of this.#bodies) {
      const { alive, onBoard, head, direction } = game.snakes[index];
      if (!onBoard) continue;
      context.globalAlpha = 1 - cache.ghostAmount(index, this.#time) * SEE_THROUGH;
      const rest = cells.filter((cell) => !isSame(cell, head));
      if (alone) paintLoneSnake(frame, colours, rest, square);
      else {
        const skin = frame.skinOf(index);
        for (const cell of rest) square(skin.back, cell);
        square(skin.sheen, head);
        inCells(() => {
          if (gap > 0) for (const cell of rest) paintMark(context, skin, cell, headingAt(game, cell.x, cell.y));
          if (marked) for (const cell of cells) paintEdge(context, "#fff", cell, 0.06);
        });
      }
      inCells(() => frame.twists?.markFlatBody(context, frame, index, rest));
      const eyes = alone ? colours.eyes : undefined;
      if ((eyes || marked || !alone) && alive && game.tick > 0 && !frame.queuedTurn(index))
        inCells(() => paintEyes(context, head, VECTORS[direction], eyes));
      if (alive) paintPointer(context, frame, index, eyes);
      else if (!alone || !colours.deadHead)
        paintCross(context, view, head, alone && !colours.marked ? "#ffffff" : BLACK);
    }
    context.globalAlpha = 1;
    inCells(() => this.#flashes.paint(context, ms));
  }

  paintLabels(surface: Surface, frame: Frame): void {
    if (this.#colours.scoreLine) paintScoreLine(surface, frame, this.#colours.scoreLine);
  }
}

export function flatTheme(colours: FlatColours): Theme {
  const body = rgbOf(colours.body);
  const shade = (share: number): Rgb => [body[0] * share, body[1] * share, body[2] * share];
  return {
    backdrop: FLAT_BACKDROP,
    border: 0,
    edge: EDGE,
    afar: {
      floor: [0, 0, 0],
      wall: rgbOf(colours.wall),
      food: rgbOf(colours.food),
      portal: rgbOf(portalColour(2)),
      body: [body, shade(0.9), shade(0.7), shade(0.8)],
    },
    createRenderer: () => new FlatRenderer(colours),
  };
}

/** Fills a cell to whole pixels, leaving `gap` of them free at its top and left. */
function fillCell(context: Context, view: View, x: number, y: number, gap: number): void {
  const left = Math.round(view.x + x * view.cell) + gap;
  const top = Math.round(view.y + y * view.cell) + gap;
  const right = Math.round(view.x + (x + 1) * view.cell);
  const bottom = Math.round(view.y + (y + 1) * view.cell);
  context.fillRect(left, top, Math.max(1, right - left), Math.max(1, bottom - top));
}

function paintFloor(surface: Surface, { game, view }: Frame, colours: FlatColours, gap: number, open: boolean): void {
  const { context, density } = surface;
  const { gridLines, marked } = colours;
  const [width, height] = [game.width * view.cell, game.height * view.cell];
  rect(context, BLACK, view.x, view.y, Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  if (gridLines && gap > 0) paintGrid(context, view, gridLines, gap);
  if (game.cell(0, 0) === "wall") return;
  // Black on black, the edge would be invisible. Where it is open, it is dashed.
  const thickness = Math.max(1, Math.round(density * (marked ? 2 : 1)));
  context.strokeStyle = marked ? "#fff" : EDGE;
  context.lineWidth = thickness;
  context.setLineDash(open ? [5 * density] : []);
  context.strokeRect(view.x + thickness / 2, view.y + thickness / 2, width - thickness, height - thickness);
}

const MARK_RADIUS = 0.5;

/** A special food's silhouette, over a bar for its remaining time. From here on, the context is scaled to cells. */
function paintSpecial(context: Context, kind: FoodKind, { x, y }: Point, life: number): void {
  const { colour, silhouette, hasEyes } = FOODS[kind];
  rect(context, colour, x, y + 1.04, life, 0.12);
  placed(context, x + 0.5, y + 0.5, 1, 0, () => {
    context.fill(new Path2D(silhouette));
    if (hasEyes) for (const side of [-1, 1]) disc(context, BLACK, side * 0.15, -0.12, 0.08);
  });
}

function paintMark(context: Context, skin: Skin, { x, y }: Point, heading: Point): void {
  context.fillStyle = skin.marks;
  context.beginPath();
  traceMark(context, skin.pattern, x + y, x + 0.5, y + 0.5, heading.x * MARK_RADIUS, heading.y * MARK_RADIUS);
  context.fill();
}

/** A square line, `inset` from the cell's border. */
function paintEdge(context: Context, colour: string, { x, y }: Point, inset: number): void {
  context.strokeStyle = colour;
  context.lineWidth = 0.08;
  context.strokeRect(x + inset, y + inset, 1 - 2 * inset, 1 - 2 * inset);
}

function paintHatch(context: Context, { x, y }: Point): void {
  for (const shift of [0, 0.5]) line(context, "#000", 0.1, [x + shift, y + 0.5 + shift, x + 0.5 + shift, y + shift]);
}

function paintEyes(context: Context, { x, y }: Point, heading: Point, colour = BLACK): void {
  const [left, top] = [x + 0.4 + heading.x * 0.16, y + 0.4 + heading.y * 0.16];
  for (const side of [-0.22, 0.22]) rect(context, colour, left - heading.y * side, top + heading.x * side, 0.22, 0.22);
}

const FLASH_MS = 360;
const MOST_FLASHES = 2000;
const WHITE = "#ffffff";

interface Flash extends Point {
  /** An outline that spreads or closes in, or a solid square that dwindles. */
  readonly shape: "spread" | "close" | "dwindle";
  readonly colour: string;
  ageMs: number;
}

/** The flat themes' effects, made of squares like the rest. An apple and a crash that ends the game have none. */
class Flashes {
  #live: Flash[] = [];

  /** `bodies` has the cells in view that each snake covered in the last frame. */
  react(tickInfo: TickInfo, loneColour: string, bodies: ReadonlyMap<number, readonly Point[]>): void {
    if (tickInfo.preferences.reducedMotion) return;
    const { snakes } = tickInfo.game;
    for (const event of tickInfo.events) {
      const snake = event.snake ?? 0;
      const colour = snakes.length > 1 ? tickInfo.skinOf(snake).back : loneColour;
      if (event.type === "died" && !snakes[snake].onBoard) this.#add("dwindle", colour, bodies.get(snake) ?? []);
      if (isNearView(tickInfo.view, event)) this.#mark(event, colour, tickInfo);
    }
  }

  #mark(event: SnakeEvent, colour: string, { game, moves }: TickInfo): void {
    const head = game.snakes[event.snake ?? 0].head;
    if (isFlip(event)) this.#add("close", FOODS.flip.colour, [head]);
    if (event.type === "ate" && event.kind !== "apple") {
      this.#add("spread", FOODS[event.kind].colour, [event]);
      this.#add("dwindle", FOODS[event.kind].colour, moves.of(event.snake).trail);
    } else if (event.type === "died" && game.status === "running") this.#add("spread", WHITE, [event]);
    else if (event.type === "expired") this.#add("dwindle", FOODS[event.kind].colour, [event]);
    else if (event.type === "built") this.#add("close", WHITE, [event]);
    else if (event.type === "returned") this.#add("close", colour, [event]);
    else if (event.type === "warped") this.#add("spread", colour, [event]);
    else if (event.type === "tunnelled") this.#add("close", colour, [head]);
    else if (event.type === "unlocked" || event.type === "delivered") this.#add("spread", WHITE, [event]);
    else if (event.type === "broke") this.#add("dwindle", WHITE, [event]);
  }

  #add(shape: Flash["shape"], colour: string, cells: readonly Point[]): void {
    for (const { x, y } of cells.slice(0, MOST_FLASHES - this.#live.length))
      this.#live.push({ shape, colour, x, y, ageMs: 0 });
  }

  /** The context is scaled to cells. */
  paint(context: Context, ms: number): void {
    for (const flash of this.#live) flash.ageMs += ms;
    this.#live = this.#live.filter(({ ageMs }) => ageMs < FLASH_MS);
    context.lineJoin = "miter";
    for (const { shape, colour, x, y, ageMs } of this.#live) {
      const left = 1 - ageMs / FLASH_MS;
      const side = { spread: 3.4 - 2.4 * left ** 2, close: 1 + 2.4 * left ** 2, dwindle: left * 0.9 }[shape];
      context.fillStyle = context.strokeStyle = colour;
      context.lineWidth = 0.18 * left;
      context[shape === "dwindle" ? "fillRect" : "strokeRect"](x + (1 - side) / 2, y + (1 - side) / 2, side, side);
    }
  }
}
