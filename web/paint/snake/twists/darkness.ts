// The dark: an opaque sheet over the board, with a hole for each light.

import { Cell, type Point } from "../../../engine/index.ts";
import { approach, clamp } from "../../motion.ts";
import type { Seats } from "../../painter.ts";
import { rect } from "../../shapes.ts";
import { type Context, cached, offscreen, type Surface } from "../../surface.ts";
import { isNearView } from "../camera.ts";
import type { Frame } from "../frame.ts";
import { eachFilledCell } from "../grid.ts";
import { glidingHead } from "../moves.ts";
import type { ShownGame } from "../turned.ts";

const NIGHT = "#040a12";
/** A flat theme's floor is black, so its dark is not. */
const FLAT_NIGHT = "#1d2233";
/** It takes in the eight cells round a food. */
const FOOD_LIGHT = 1;
/** In cells: a soft light fades from this far inside its radius to this far outside. */
const FADE = { inside: 0.2, outside: 1 };
/** The sheet has so many pixels for a cell, unless the screen has fewer. */
const SHEET_CELL = 8;
/** The board shows after the end. The wait hides an end that a room has only guessed. */
const REVEAL = { afterMs: 350, forMs: 500 };
/** A watcher sees by the lights of at most this many snakes. */
const MOST_LIGHTS = 64;

interface Light extends Point {
  readonly radius: number;
}

/** The people's snakes. Those who only watch, or are out for good, see by every snake in view. */
function bearersOf({ game, visibleSnakes }: Frame, { first, count }: Seats): readonly number[] {
  const own = Array.from({ length: count }, (_, seat) => first + seat);
  const isPlaying = own.some((index) => game.snakes[index].alive || game.snakes[index].returnsIn !== undefined);
  return isPlaying ? own : visibleSnakes.slice(-MOST_LIGHTS);
}

/** With its copies beyond the edges that wrap. */
function repeated(light: Light, { wrap, width, height }: ShownGame): Light[] {
  const reach = light.radius + FADE.outside + 1;
  const along = (at: number, side: number): number[] =>
    wrap ? [at - side, at, at + side].filter((each) => each > -reach && each < side + reach) : [at];
  return along(light.x, width).flatMap((x) => along(light.y, height).map((y) => ({ ...light, x, y })));
}

export class Darkness {
  /** On whole cells and of whole sizes, as the rule has them. */
  #lights: Light[] = [];
  /** The same, on their way from the last tick's. */
  #eased: Light[] = [];
  readonly #radii = new Map<number, number>();
  readonly #sheets = new Map<string, Context>();
  #sinceEndMs: number | undefined;
  #cover = 1;

  get hides(): boolean {
    return this.#cover > 0;
  }

  isLit({ x, y }: Point): boolean {
    return !this.hides || this.#lights.some((light) => Math.hypot(x - light.x, y - light.y) < light.radius + 0.5);
  }

  /** `glowing` are the pieces, which give light as foods do. From afar there are too many cells to look for foods in. */
  update(frame: Frame, seats: Seats, glowing: Iterable<Point>, isAfar: boolean): void {
    const { game, view, moves, progress, ms } = frame;
    this.#sinceEndMs = game.status === "running" ? 0 : (this.#sinceEndMs ?? Infinity) + ms;
    this.#cover = 1 - clamp((this.#sinceEndMs - REVEAL.afterMs) / REVEAL.forMs);
    const foods = [...glowing].filter((piece) => isNearView(view, piece));
    if (!isAfar) eachFilledCell(game, view, (kind, x, y) => kind === Cell.food && foods.push({ x, y }));
    this.#lights = foods.flatMap(({ x, y }) => repeated({ x, y, radius: FOOD_LIGHT }, game));
    this.#eased = [...this.#lights];
    for (const index of bearersOf(frame, seats)) {
      const snake = game.snakes[index];
      const { light = 0 } = snake;
      const radius = approach(this.#radii.get(index) ?? light, light, ms, 140);
      this.#radii.set(index, radius);
      this.#lights.push(...repeated({ ...snake.head, radius: light }, game));
      this.#eased.push(...repeated({ ...glidingHead(snake, moves.of(index), progress), radius }, game));
    }
  }

  paint({ context }: Surface, { view }: Frame, isFlat: boolean): void {
    if (!this.hides) return;
    const { left, top, cell } = view;
    const [across, down] = [view.right - left, view.bottom - top];
    const scale = Math.min(isFlat ? 1 : SHEET_CELL, cell);
    const sheet = this.#sheet(Math.ceil(across * scale), Math.ceil(down * scale));
    sheet.resetTransform();
    sheet.globalCompositeOperation = "source-over";
    rect(sheet, isFlat ? FLAT_NIGHT : NIGHT, 0, 0, sheet.canvas.width, sheet.canvas.height);
    sheet.globalCompositeOperation = "destination-out";
    sheet.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    if (isFlat) for (const light of this.#lights) cutCells(sheet, light);
    else for (const light of this.#eased) cutSoftly(sheet, light);
    context.save();
    context.globalAlpha = this.#cover;
    context.imageSmoothingEnabled = !isFlat;
    // To whole pixels, so that no sliver of the board shows along an edge.
    const [x, y] = [Math.floor(view.x + left * cell), Math.floor(view.y + top * cell)];
    const [width, height] = [Math.ceil(view.x + view.right * cell) - x, Math.ceil(view.y + view.bottom * cell) - y];
    context.drawImage(sheet.canvas, 0, 0, across * scale, down * scale, x, y, width, height);
    context.restore();
  }

  /** At least this large. It is made again only when the view has grown. */
  #sheet(width: number, height: number): Context {
    const old = this.#sheets.get("sheet")?.canvas;
    if (old && (old.width < width || old.height < height)) this.#sheets.clear();
    return cached(this.#sheets, "sheet", () => offscreen(width + SHEET_CELL, height + SHEET_CELL));
  }
}

function cutSoftly(sheet: Context, { x, y, radius }: Light): void {
  const reach = radius + FADE.outside;
  const glow = sheet.createRadialGradient(x + 0.5, y + 0.5, (radius - FADE.inside) * 0.7, x + 0.5, y + 0.5, reach);
  for (const [stop, alpha] of ["ff", "e6", "a0", "38", "00"].entries()) glow.addColorStop(stop / 4, `#000000${alpha}`);
  rect(sheet, glow, x + 0.5 - reach, y + 0.5 - reach, 2 * reach, 2 * reach);
}

function cutCells(sheet: Context, { x, y, radius }: Light): void {
  for (let row = -radius; row <= radius; row++) {
    const half = Math.floor(Math.sqrt((radius + 0.5) ** 2 - row ** 2));
    rect(sheet, "#000", x - half, y + row, 2 * half + 1, 1);
  }
}
