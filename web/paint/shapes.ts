import { lerp, TURN } from "./motion.ts";
import type { Context } from "./surface.ts";

export type Rgb = readonly [red: number, green: number, blue: number];

/** From `#rrggbb`. */
export function rgbOf(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}

export function blend(from: Rgb, to: Rgb, amount: number): string {
  return `rgb(${from.map((channel, i) => Math.round(lerp(channel, to[i], amount))).join()})`;
}

/** Paints about (x, y), scaled and turned, and leaves the context as it was. */
export function placed(context: Context, x: number, y: number, size: number, angle: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.scale(size, size);
  paint();
  context.restore();
}

/** Strokes the current path. */
export function stroke(context: Context, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/** Fills the shape whose corners are a flat list of x and y. */
export function polygon(context: Context, colour: string, points: readonly number[]): void {
  context.fillStyle = colour;
  context.beginPath();
  for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
  context.fill();
}

export function disc(context: Context, colour: string, x: number, y: number, radius: number): void {
  oval(context, colour, x, y, radius, radius);
}

export function oval(
  context: Context,
  colour: string,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  rotation = 0,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, Math.max(0, radiusX), Math.max(0, radiusY), rotation, 0, TURN);
  context.fill();
}

/** The outline of a circle, or of the part between two angles. */
export function circle(
  context: Context,
  colour: string,
  width: number,
  x: number,
  y: number,
  radius: number,
  from = 0,
  to = TURN,
): void {
  context.beginPath();
  context.arc(x, y, radius, from, to);
  stroke(context, colour, width);
}

export function rect(
  context: Context,
  colour: string | CanvasGradient,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  context.fillStyle = colour;
  context.fillRect(x, y, width, height);
}

/** Leaves its path current, so that it can be stroked too. */
export function roundRect(
  context: Context,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

/** Strokes the line through a flat list of x and y, with round ends. */
export function line(context: Context, colour: string, width: number, points: number[]): void {
  context.lineCap = context.lineJoin = "round";
  context.beginPath();
  for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
  stroke(context, colour, width);
}

export function sparkle(context: Context, colour: string, x: number, y: number, size: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.moveTo(x, y - size);
  context.quadraticCurveTo(x, y, x + size, y);
  context.quadraticCurveTo(x, y, x, y + size);
  context.quadraticCurveTo(x, y, x - size, y);
  context.quadraticCurveTo(x, y, x, y - size);
  context.fill();
}
