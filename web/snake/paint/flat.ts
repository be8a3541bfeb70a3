// The themes made of plain squares, which step from cell to cell.

import { Cell } from "../../engine/index.ts";
import { text } from "../../language/index.ts";
import { disc, line, type Rgb, rgbOf } from "../../shell/paint/shapes.ts";
import type { Surface } from "../../shell/paint/surface.ts";
import { angleOf } from "../directions.ts";
import { isHuge } from "../sizes.ts";
import type { Scene, Theme } from "./scene.ts";
import { eachFilledCell, isInView, onSurface, type View } from "./view.ts";

const BLACK = "#000";
const EDGE = "#777777";
/** In CSS pixels: smaller cells are drawn with no lines or gaps between them. */
const LEAST_LINED_CELL = 5;
/** A frame's cost must not follow the snake's length, so there only the first segments get their own colour. */
const SHADED_ON_HUGE_BOARDS = 2000;

/** Each as `#rrggbb`. */
export interface FlatColours {
  readonly gridLines?: string;
  readonly wall: string;
  readonly body: string;
  /** The colour of each segment behind the head, if they differ. */
  bodyAt?(segment: number): string;
  readonly head?: string;
  readonly deadHead?: string;
  readonly food: string;
  readonly roundFood?: boolean;
  /** Writes the score at the top centre in this colour. */
  readonly scoreLine?: string;
}

/** Fills a block of cells to whole pixels, leaving `gap` of them free at its top and left. */
function fillCells(
  context: CanvasRenderingContext2D,
  view: View,
  x: number,
  y: number,
  width: number,
  height: number,
  gap: number,
): void {
  const left = Math.round(view.x + x * view.cell) + gap;
  const top = Math.round(view.y + y * view.cell) + gap;
  const right = Math.round(view.x + (x + width) * view.cell);
  const bottom = Math.round(view.y + (y + height) * view.cell);
  context.fillRect(left, top, Math.max(1, right - left), Math.max(1, bottom - top));
}

function paintFloor(
  { context, density }: Surface,
  { game, view }: Scene,
  lines: string | undefined,
  gap: number,
): void {
  const { left, top, right, bottom } = view;
  context.fillStyle = BLACK;
  fillCells(context, view, left, top, right - left, bottom - top, 0);
  if (lines && gap > 0) {
    context.fillStyle = lines;
    const [x, y] = [view.x + left * view.cell, view.y + top * view.cell];
    const [width, height] = [(right - left) * view.cell, (bottom - top) * view.cell];
    for (let column = left; column < right; column++)
      context.fillRect(Math.round(view.x + column * view.cell), y, gap, height);
    for (let row = top; row < bottom; row++) context.fillRect(x, Math.round(view.y + row * view.cell), width, gap);
  }
  if (game.cell(0, 0) === "wall") return;
  // Black on black, the edge would be invisible. Where it wraps, it is dashed.
  const thickness = Math.max(1, Math.round(density));
  context.strokeStyle = EDGE;
  context.lineWidth = thickness;
  context.setLineDash(game.wrap ? [5 * density] : []);
  context.strokeRect(
    view.x + thickness / 2,
    view.y + thickness / 2,
    game.width * view.cell - thickness,
    game.height * view.cell - thickness,
  );
}

/** A notch in the head: which way it faces before the start, and a pressed turn before the tick takes it. */
function paintPointer(context: CanvasRenderingContext2D, { game, view, turning }: Scene): void {
  const { head, direction } = game.snakes[0];
  if (!turning && game.tick > 0) return;
  context.save();
  context.translate(view.x + (head.x + 0.5) * view.cell, view.y + (head.y + 0.5) * view.cell);
  context.rotate(angleOf(turning ?? direction));
  context.scale(view.cell, view.cell);
  context.fillStyle = "#000a";
  context.fill(new Path2D("M.1-.3.44 0 .1.3z"));
  context.restore();
}

function paintCross(context: CanvasRenderingContext2D, { game, view }: Scene): void {
  const { x, y } = onSurface(view, game.snakes[0].head);
  const arm = view.cell * 0.3;
  for (const slant of [-arm, arm]) line(context, "#ffffff", view.cell * 0.18, [x - arm, y - slant, x + arm, y + slant]);
}

function paintScoreLine({ context, density }: Surface, { game, view }: Scene, colour: string): void {
  const size = Math.max(11 * density, Math.min(view.cell * 0.8, 30 * density));
  context.font = `bold ${size}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "top";
  context.fillStyle = colour;
  context.fillText(text.snake.scoreLine(game.score), context.canvas.width / 2, Math.max(0, view.y) + size / 3);
}

function paintFlat(surface: Surface, scene: Scene, colours: FlatColours): void {
  const { context, density } = surface;
  const { game, view } = scene;
  const gap = view.cell >= LEAST_LINED_CELL * density ? Math.max(1, Math.round(density)) : 0;
  const square = (colour: string, x: number, y: number): void => {
    context.fillStyle = colour;
    fillCells(context, view, x, y, 1, 1, gap);
  };
  paintFloor(surface, scene, colours.gridLines, gap);
  eachFilledCell(game, view, (kind, x, y) => {
    if (kind === Cell.wall) square(colours.wall, x, y);
    else if (kind === Cell.snake) square(colours.body, x, y);
    else if (!colours.roundFood) square(colours.food, x, y);
    else
      disc(
        context,
        colours.food,
        view.x + (x + 0.5) * view.cell + gap / 2,
        view.y + (y + 0.5) * view.cell + gap / 2,
        (view.cell - gap) / 2,
      );
  });
  const snake = game.snakes[0];
  const { bodyAt } = colours;
  if (bodyAt) {
    const shaded = snake.body(1, isHuge(game) ? SHADED_ON_HUGE_BOARDS : undefined);
    for (const [segment, cell] of shaded.entries()) if (isInView(view, cell)) square(bodyAt(segment), cell.x, cell.y);
  }
  square((snake.alive ? undefined : colours.deadHead) ?? colours.head ?? colours.body, snake.head.x, snake.head.y);
  if (snake.alive) paintPointer(context, scene);
  else if (!colours.deadHead) paintCross(context, scene);
  if (colours.scoreLine) paintScoreLine(surface, scene, colours.scoreLine);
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
      body: [body, shade(0.9), shade(0.7), shade(0.8)],
    },
    createPainter: () => ({ paint: (surface, scene) => paintFlat(surface, scene, colours) }),
  };
}
