// The themes made of plain squares, which step from cell to cell.

import { Cell, type Point } from "../../../engine/index.ts";
import { disc, line, type Rgb, rgbOf } from "../../shapes.ts";
import type { Surface } from "../../surface.ts";
import { isHuge } from "../camera.ts";
import { angleOf, VECTORS } from "../directions.ts";
import { liveryColour, liveryOf } from "../liveries.ts";
import { paintPortal, portalColour } from "../portals.ts";
import type { Happening, Painter, Scene, Theme } from "../scene.ts";
import { eachFilledCell, foodAt, headingAt, isInView, onSurface, type View } from "../view.ts";
import type { FlatColours } from "./colours.ts";
import { Flashes } from "./flashes.ts";
import { BLACK, EDGE, fillCells, paintFloor } from "./floor.ts";
import { paintEdge, paintEyes, paintHatch, paintMark, paintSpecial } from "./pieces.ts";

/** In CSS pixels: smaller cells are drawn with no lines or gaps between them. */
const LEAST_LINED_CELL = 5;
/** A frame's cost must not follow the snake's length, so there only the first segments get their own colour. */
const SHADED_ON_HUGE_BOARDS = 2000;
/** How much of a ghost, and of the walls that it may pass, does not show. */
const SEE_THROUGH = 0.55;

/** A notch in the head: which way it faces before the start, and a pressed turn before the tick takes it. */
function paintPointer(context: CanvasRenderingContext2D, { game, view, queuedTurn }: Scene, snake: number): void {
  const { head, direction } = game.snakes[snake];
  const turning = queuedTurn(snake);
  if (!turning && game.tick > 0) return;
  context.save();
  context.translate(view.x + (head.x + 0.5) * view.cell, view.y + (head.y + 0.5) * view.cell);
  context.rotate(angleOf(turning ?? direction));
  context.scale(view.cell, view.cell);
  context.fillStyle = "#000a";
  context.fill(new Path2D("M.1-.3.44 0 .1.3z"));
  context.restore();
}

function paintCross(context: CanvasRenderingContext2D, view: View, head: Point, colour: string): void {
  const { x, y } = onSurface(view, head);
  const arm = view.cell * 0.3;
  for (const slant of [-arm, arm]) line(context, colour, view.cell * 0.18, [x - arm, y - slant, x + arm, y + slant]);
}

function paintScoreLine({ context, density, fontFamily }: Surface, { game, view, words }: Scene, colour: string): void {
  const size = Math.max(11 * density, Math.min(view.cell * 0.8, 30 * density));
  context.font = `700 ${size}px ${fontFamily}`;
  context.textAlign = "center";
  context.textBaseline = "top";
  context.fillStyle = colour;
  context.fillText(words.snake.scoreLine(game.score), context.canvas.width / 2, Math.max(0, view.y) + size / 3);
}

type Square = (colour: string, cell: Point) => void;

function paintLoneSnake(
  { game, view }: Scene,
  colours: FlatColours,
  bodyAt: ((segment: number) => string) | undefined,
  cells: readonly Point[],
  square: Square,
): void {
  const snake = game.snakes[0];
  const shaded = bodyAt ? snake.body(1, isHuge(game) ? SHADED_ON_HUGE_BOARDS : undefined) : [];
  // A ghost shows whatever is under it, so no cell is painted twice unless it must be.
  if (shaded.length < snake.length - 1) for (const cell of cells) square(colours.body, cell);
  for (const [segment, cell] of shaded.entries()) if (bodyAt && isInView(view, cell)) square(bodyAt(segment), cell);
  square((snake.alive ? undefined : colours.deadHead) ?? colours.head ?? colours.body, snake.head);
}

/** One snake wears the theme's colours. Several wear their liveries, as on the scoreboard. */
class FlatPainter implements Painter {
  readonly #colours: FlatColours;
  readonly #gradient: ((segment: number) => string) | undefined;
  readonly #flashes = new Flashes();
  /** The cells in view of each snake, as last painted. */
  #bodies = new Map<number, Point[]>();
  #time = 0;

  constructor(colours: FlatColours) {
    this.#colours = colours;
    this.#gradient = colours.gradient?.();
  }

  react(happening: Happening): void {
    const colourOf = happening.game.snakes.length > 1 ? liveryColour : (): string => this.#colours.body;
    this.#flashes.react(happening, colourOf, (snake) => this.#bodies.get(snake) ?? []);
  }

  paint(surface: Surface, scene: Scene): void {
    const { context, density } = surface;
    const { game, view, lookout, ms } = scene;
    const colours = this.#colours;
    const gap = view.cell >= LEAST_LINED_CELL * density ? Math.max(1, Math.round(density)) : 0;
    const marked = colours.marked && gap > 0;
    const square: Square = (colour, { x, y }) => {
      context.fillStyle = colour;
      fillCells(context, view, x, y, 1, 1, gap);
    };
    const inCells = (paint: () => void): void => {
      context.save();
      context.transform(view.cell, 0, 0, view.cell, view.x + gap / 2, view.y + gap / 2);
      paint();
      context.restore();
    };
    this.#time += ms;
    const openness = lookout.ghostliness(lookout.hero, this.#time);
    paintFloor(surface, scene, colours, gap, game.wrap || openness > 0);
    const alone = game.snakes.length === 1;
    this.#bodies = new Map(scene.cast.map((snake) => [snake, []]));
    eachFilledCell(game, view, (cell, x, y) => {
      const kind = cell === Cell.food ? foodAt(game, x, y) : undefined;
      context.globalAlpha = cell === Cell.wall ? 1 - openness * SEE_THROUGH : 1;
      if (cell === Cell.wall) {
        square(colours.wall, { x, y });
        if (marked) inCells(() => paintHatch(context, { x, y }));
      } else if (cell === Cell.snake) this.#bodies.get(alone ? 0 : (game.owner(x, y) ?? 0))?.push({ x, y });
      else if (!kind) inCells(() => paintPortal(context, lookout.pairAt(x, y), x, y, 0));
      else if (kind !== "apple") inCells(() => paintSpecial(context, kind, { x, y }, lookout.lifeAt(view, x, y, 1)));
      else if (colours.roundFood)
        inCells(() => disc(context, colours.food, x + 0.5, y + 0.5, (1 - gap / view.cell) / 2));
      else {
        square(colours.food, { x, y });
        // Or only its colour would tell it from a snake.
        if (gap > 0) inCells(() => paintEdge(context, BLACK, { x, y }, 0.26));
      }
    });
    for (const [index, cells] of this.#bodies) {
      const { alive, onBoard, head, direction } = game.snakes[index];
      if (!onBoard) continue;
      context.globalAlpha = 1 - lookout.ghostliness(index, this.#time) * SEE_THROUGH;
      const rest = cells.filter(({ x, y }) => x !== head.x || y !== head.y);
      if (alone) paintLoneSnake(scene, colours, this.#gradient, rest, square);
      else {
        const skin = liveryOf(index);
        for (const cell of rest) square(skin.back, cell);
        square(skin.sheen, head);
        inCells(() => {
          if (gap > 0) for (const cell of rest) paintMark(context, skin, cell, headingAt(game, cell.x, cell.y));
          if (marked) for (const cell of cells) paintEdge(context, "#fff", cell, 0.06);
        });
      }
      if ((marked || !alone) && alive && game.tick > 0 && !scene.queuedTurn(index))
        inCells(() => paintEyes(context, head, VECTORS[direction]));
      if (alive) paintPointer(context, scene, index);
      else if (!alone || !colours.deadHead)
        paintCross(context, view, head, alone && !colours.marked ? "#ffffff" : BLACK);
    }
    context.globalAlpha = 1;
    inCells(() => this.#flashes.paint(context, ms));
    if (colours.scoreLine) paintScoreLine(surface, scene, colours.scoreLine);
  }
}

export function flatTheme(colours: FlatColours): Theme {
  const body = rgbOf(colours.body);
  const shade = (share: number): Rgb => [body[0] * share, body[1] * share, body[2] * share];
  return {
    backdrop: BLACK,
    frame: 0,
    edge: EDGE,
    afar: {
      floor: [0, 0, 0],
      wall: rgbOf(colours.wall),
      food: rgbOf(colours.food),
      portal: rgbOf(portalColour(2)),
      body: [body, shade(0.9), shade(0.7), shade(0.8)],
    },
    createPainter: () => new FlatPainter(colours),
  };
}
