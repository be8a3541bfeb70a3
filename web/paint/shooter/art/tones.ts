// Pink belongs to hostile bullets: nothing here or on the ground may come near it.

import type { Tone } from "./plates.ts";

export const STEEL: Tone = ["#93a9b8", "#4d6272"];
export const SILVER: Tone = ["#d3dfe4", "#748a98"];
export const SLATE: Tone = ["#5d7385", "#2e3d4b"];
export const LIME: Tone = ["#a5d94e", "#54862b"];
export const AZURE: Tone = ["#58a6f0", "#28599c"];
export const INDIGO: Tone = ["#8f93f2", "#4a4aa6"];
export const MINT: Tone = ["#6fe0b4", "#2a8a6e"];
export const OLIVE: Tone = ["#8b9a56", "#485431"];
export const BRASS: Tone = ["#d99a3a", "#85531a"];
export const EMBER: Tone = ["#ff9d2e"];
export const SOOT: Tone = ["#141e27"];

/** The same colour as paint on a plate, with no thickness. */
export function flat([top]: Tone): Tone {
  return [top];
}

export const COLOURS = {
  ink: "#0a1c20",
  frame: "#27565b",
  raised: "#1b3f44",
  cream: "#fff6e0",
  muted: "#9fc2bd",
  gold: "#ffc83d",
  coral: "#ff6a4d",
  shield: "#8feaff",
} as const;
