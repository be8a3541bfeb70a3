// Stones, joined up into the body that they once were.

import { DETAIL_SHIFT, Solid } from "../../../../assembly/layout.ts";
import { Cell, type Point } from "../../../engine/index.ts";
import { scatter, TURN } from "../../motion.ts";
import { line, polygon, stroke } from "../../shapes.ts";
import type { Context } from "../../surface.ts";
import type { Frame, PieceStyle } from "../frame.ts";
import { eachFilledCell } from "../grid.ts";
import { traceMark } from "../skins.ts";
import type { ShownGame } from "../turned.ts";
import { CRACK, drawCrack, inCell, STONE } from "./sprites.ts";

/** A square with its corners knocked off, so that it is not taken for a wall or a body. */
const OCTAGON = [
  -0.24, -0.48, 0.24, -0.48, 0.48, -0.24, 0.48, 0.24, 0.24, 0.48, -0.24, 0.48, -0.48, 0.24, -0.48, -0.24,
];

/** Which kind of wall a cell holds, if any. */
export function solidAt({ grid, stride, width, height }: ShownGame, x: number, y: number): Solid | undefined {
  const byte = x < 0 || y < 0 || x >= width || y >= height ? 0 : grid[y * stride + x];
  return (byte & Cell.mask) === Cell.wall ? (byte >> DETAIL_SHIFT) & 15 : undefined;
}

export function paintFlatStone(context: Context, at: Point, size: number, isCracked = false): void {
  inCell(context, at, size, 0, () => {
    polygon(context, STONE.sheen, OCTAGON);
    context.closePath();
    stroke(context, "#000000", 0.04 / size ** 2);
    if (isCracked) line(context, "#000000", 0.13, CRACK);
  });
}

function paintJoined(context: Context, { game, cache, skinOf }: Frame, stones: readonly Point[]): void {
  const isStone = (x: number, y: number): boolean => (solidAt(game, x, y) ?? Solid.wall) >= Solid.stone;
  const path = new Path2D();
  for (const { x, y } of stones) {
    const joinsLeft = isStone(x - 1, y);
    path.moveTo(x + (joinsLeft ? -0.5 : 0.49), y + 0.5);
    path.lineTo(x + 0.5, y + 0.5);
    // A body has no loops, so stretches that lie side by side are joined only once.
    if (isStone(x, y - 1) && !(joinsLeft && isStone(x - 1, y - 1))) path.lineTo(x + 0.5, y - 0.5);
  }
  context.lineCap = context.lineJoin = "round";
  for (const [colour, lift, width] of [
    [STONE.belly, -0.06, 0.8],
    [STONE.back, 0.04, 0.76],
    [STONE.sheen, 0.07, 0.44],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.translate(0, -lift);
    context.stroke(path);
    context.translate(0, lift);
  }
  const { pattern } = skinOf(cache.ownSnake);
  context.fillStyle = STONE.marks;
  context.beginPath();
  for (const { x, y } of stones) {
    const along = isStone(x - 1, y) || isStone(x + 1, y) ? 0.35 : 0;
    traceMark(context, pattern, x + y, x + 0.5, y + 0.45, along, 0.35 - along);
  }
  context.fill();
}

/** Paints the stones in view, and returns the cracked ones. */
export function paintStones(context: Context, frame: Frame, { solidity, isFlat }: PieceStyle): Point[] {
  const [whole, cracked]: Point[][] = [[], []];
  eachFilledCell(frame.game, frame.view, (_, x, y) => {
    const solid = solidAt(frame.game, x, y);
    if (solid === Solid.stone) whole.push({ x, y });
    else if (solid === Solid.cracked) cracked.push({ x, y });
  });
  context.globalAlpha = solidity;
  if (isFlat) for (const stone of whole) paintFlatStone(context, stone, 1);
  else paintJoined(context, frame, [...whole, ...cracked]);
  for (const stone of cracked) {
    if (isFlat) paintFlatStone(context, stone, 1, true);
    else
      inCell(context, stone, 1, Math.floor(scatter(stone.x, stone.y) * 4) * (TURN / 4) + 0.5, () => drawCrack(context));
  }
  context.globalAlpha = 1;
  return cracked;
}
