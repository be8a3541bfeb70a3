// Places a world's scenery along its border and beyond it.

import type { Area } from "../../../../engine/snake/survey.ts";
import { clamp, scatter, TURN } from "../../../motion.ts";
import { placed, roundRect } from "../../../shapes.ts";
import type { Context, Surface } from "../../../surface.ts";
import type { View } from "../../camera.ts";
import { alongOutline, BORDER_WIDTH, type Board } from "../world.ts";

/** Paints one thing about (0, 0). `chance` gives it numbers of its own from 0 to 1, which stay the same in every frame. */
export type Thing = (context: Context, chance: (id: number) => number, time: number) => void;

/** Swings between −1 and 1. `phase` is in periods. */
export function wave(time: number, periodMs: number, phase: number): number {
  return Math.sin((time / periodMs + phase) * TURN);
}

/** The solid band that a border's things stand on. */
export function paintBank(context: Context, { width, height }: Board, colour: string): void {
  roundRect(context, colour, -0.44, -0.44, width + 0.88, height + 0.88, 0.4);
}

interface Row {
  /** Of the points along the border, which are a third of a cell apart. */
  readonly share: number;
  /** How far it is from the board, in cells. */
  readonly out: number;
  readonly paint: Thing;
}

/** Later rows lie over earlier ones. */
export function paintRows(context: Context, board: Board, area: Area, rows: readonly Row[]): void {
  for (const [row, { share, out, paint }] of rows.entries()) {
    alongOutline(board, area, (x, y, outward, point) => {
      const chance = (id: number): number => scatter(point, row * 50 + id + 1);
      if (chance(-1) >= share) return;
      const away = out + (chance(-2) - 0.5) * 0.1;
      placed(context, x + Math.cos(outward) * away, y + Math.sin(outward) * away, 1, 0, () =>
        paint(context, chance, 0),
      );
    });
  }
}

/** A thing beyond the border is about two units across. A unit is a cell, within these CSS pixels. */
const UNIT = { least: 20, most: 40 };
/** Each standing thing has a square of this many units to itself. */
const PLOT = 2.6;

/** The land round the board. Its things fade towards the board and towards the canvas's edge, so none is cut off. */
export class Outskirts {
  readonly #surface: Surface;
  readonly #board: Board;
  readonly #view: View;
  readonly #time: number;
  readonly #unit: number;

  constructor(surface: Surface, board: Board, view: View, time: number) {
    this.#surface = surface;
    this.#board = board;
    this.#view = view;
    this.#time = time;
    this.#unit = clamp(view.cell, UNIT.least * surface.density, UNIT.most * surface.density);
  }

  /** Gives each plot one of `things`, or leaves it bare. They scroll with the board. */
  plant(things: readonly (Thing | undefined)[]): void {
    const [{ width, height }, view, side] = [this.#surface, this.#view, PLOT * this.#unit];
    for (let row = Math.floor(-view.y / side); view.y + row * side < height; row++) {
      for (let column = Math.floor(-view.x / side); view.x + column * side < width; column++) {
        const chance = (id: number): number => scatter(column * 31 + id, row * 17 - id);
        const thing = things[Math.floor(chance(-1) * things.length)];
        const [x, y] = [column + 0.2 + 0.6 * chance(-2), row + 0.2 + 0.6 * chance(-3)];
        if (thing) this.#paint(thing, chance, view.x + x * side, view.y + y * side);
      }
    }
  }

  /** Sends `count` of a thing over the canvas again and again, at about this many units a second. */
  drift(thing: Thing, count: number, speedX: number, speedY: number): void {
    const { width, height } = this.#surface;
    for (let index = 0; index < count; index++) {
      const chance = (id: number): number => scatter(index + count * 100, id + 9);
      const travel = ((0.6 + 0.8 * chance(-1)) * this.#unit * this.#time) / 1000;
      const along = (start: number, speed: number, length: number): number =>
        (((start * length + speed * travel) % length) + length) % length;
      this.#paint(thing, chance, along(chance(-2), speedX, width), along(chance(-3), speedY, height));
    }
  }

  #paint(thing: Thing, chance: (id: number) => number, x: number, y: number): void {
    const [{ context, width, height }, board, view, unit] = [this.#surface, this.#board, this.#view, this.#unit];
    const [dx, dy] = [x - view.x, y - view.y];
    const beyond = Math.max(-dx, dx - board.width * view.cell, -dy, dy - board.height * view.cell);
    const room = Math.min(beyond - BORDER_WIDTH * view.cell, x, y, width - x, height - y) / unit;
    if (room <= 0.9) return;
    placed(context, x, y, unit, 0, () => {
      context.globalAlpha = clamp((room - 0.9) * 2);
      thing(context, chance, this.#time);
    });
  }
}
