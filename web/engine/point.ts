import { POINT_MASK, POINT_SHIFT } from "../../assembly/layout.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function packPoint({ x, y }: Point): number {
  return x | (y << POINT_SHIFT);
}

export function unpackPoint(word: number): Point {
  return { x: word & POINT_MASK, y: word >>> POINT_SHIFT };
}
