// The ground is endless and never stored: any band of it can be drawn from its place alone.

import { scatter, TURN } from "../../motion.ts";
import { FIELD } from "../layout.ts";

/** A stretch of ground, with the context set to the ground's own coordinates. */
export interface Band {
  readonly context: CanvasRenderingContext2D;
  readonly top: number;
  readonly bottom: number;
}

export interface Terrain {
  readonly base: string;
  readonly cloud: { readonly colour: string; readonly alpha: number };
  draw(band: Band): void;
}

/** A place on the ground, whose `roll(n)` is always the same number from 0 to 1. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  roll(n: number): number;
}

/** A spot in `share` of the cells of a grid, in and around the band. What stands on one may reach a cell away. */
export function spots({ top, bottom }: Band, cell: number, share: number, stray = 1): Spot[] {
  const found: Spot[] = [];
  for (let row = Math.floor(top / cell) - 1; row <= bottom / cell + 1; row++) {
    for (let column = -1; column <= FIELD.width / cell + 1; column++) {
      const roll = (n: number): number => scatter(row * 131 + column, cell * 97 + n);
      if (roll(-1) >= share) continue;
      found.push({ x: (column + roll(-2) * stray) * cell, y: (row + roll(-3) * stray) * cell, roll });
    }
  }
  return found;
}

/** Whether anything within `reach` of the spot shows in the band. */
export function touches({ top, bottom }: Band, { y }: Pick<Spot, "y">, reach: number): boolean {
  return y + reach > top && y - reach < bottom;
}

function corners({ x, y, roll }: Spot, radius: number, count: number): [number, number][] {
  return Array.from({ length: count }, (_, i) => {
    const angle = (i / count + roll(19)) * TURN;
    const reach = radius * (0.62 + 0.5 * roll(20 + i));
    return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * 0.88];
  });
}

/** A round, uneven patch. Those of one spot share their outline, so they nest like contours. */
export function blob({ context }: Band, colour: string, spot: Spot, radius: number, drop = 0): void {
  const points = corners(spot, radius, 9);
  context.fillStyle = colour;
  context.beginPath();
  for (let i = 0; i <= points.length; i++) {
    const [x, y] = points[i % points.length];
    const [nextX, nextY] = points[(i + 1) % points.length];
    if (i === 0) context.moveTo((x + nextX) / 2, (y + nextY) / 2 + drop);
    else context.quadraticCurveTo(x, y + drop, (x + nextX) / 2, (y + nextY) / 2 + drop);
  }
  context.fill();
}

/** A patch with straight sides. */
export function slab({ context }: Band, colour: string, spot: Spot, radius: number, drop = 0): void {
  context.fillStyle = context.strokeStyle = colour;
  context.lineJoin = "round";
  context.lineWidth = Math.min(6, radius / 3);
  context.beginPath();
  for (const [x, y] of corners(spot, radius, 7)) context.lineTo(x, y + drop);
  context.closePath();
  context.fill();
  context.stroke();
}

/** The `n`th of some smaller spots within `reach` of this one. */
export function near({ x, y, roll }: Spot, n: number, reach: number): Spot {
  const angle = roll(100 + n) * TURN;
  const distance = Math.sqrt(roll(200 + n)) * reach;
  return {
    x: x + Math.cos(angle) * distance,
    y: y + Math.sin(angle) * distance * 0.88,
    roll: (m) => roll(1000 * (n + 1) + m),
  };
}

/** Fills what lies between two edges that run down the band. */
export function ribbon(band: Band, colour: string, edges: (y: number) => [number, number], drop = 0): void {
  const { context, top, bottom } = band;
  const step = 6;
  const rows: number[] = [];
  for (let y = (Math.floor(top / step) - 4) * step; y < bottom + step * 2; y += step) rows.push(y);
  context.fillStyle = colour;
  context.beginPath();
  for (const y of rows) context.lineTo(edges(y)[0], y + drop);
  for (const y of rows.reverse()) context.lineTo(edges(y)[1], y + drop);
  context.fill();
}
