import { lerp, TURN } from "./motion.ts";

export type Rgb = readonly [red: number, green: number, blue: number];

/** From `#rrggbb`. */
export function rgbOf(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}

export function blend(from: Rgb, to: Rgb, amount: number): string {
  return `rgb(${from.map((channel, i) => Math.round(lerp(channel, to[i], amount))).join()})`;
}

export function disc(context: CanvasRenderingContext2D, colour: string, x: number, y: number, radius: number): void {
  oval(context, colour, x, y, radius, radius);
}

export function oval(
  context: CanvasRenderingContext2D,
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

/** Strokes the line through a flat list of x and y, with round ends. */
export function line(context: CanvasRenderingContext2D, colour: string, width: number, points: number[]): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
  context.beginPath();
  for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
  context.stroke();
}

export function sparkle(context: CanvasRenderingContext2D, colour: string, x: number, y: number, size: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.moveTo(x, y - size);
  context.quadraticCurveTo(x, y, x + size, y);
  context.quadraticCurveTo(x, y, x, y + size);
  context.quadraticCurveTo(x, y, x - size, y);
  context.quadraticCurveTo(x, y, x, y - size);
  context.fill();
}
