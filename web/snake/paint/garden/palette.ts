// Ouro is gold: a golden snake and coral apples, warm against a cool night garden.

import type { Colours } from "../../../engine/snake/survey.ts";
import { blend, type Rgb } from "../../../shell/paint/shapes.ts";

export const GARDEN = {
  night: "#0a1c20",
  lawn: ["#17494a", "#1a5150"],
  grass: "#27695f",
  petals: ["#5c9c93", "#8f93c9"],
  hedge: ["#0d2f31", "#134038", "#1b5743", "#27704f"],
  stone: { top: "#6b8f94", side: "#3d5d64", shine: "#8fb0b2" },
  shadow: "#03141659",
  /** The same shadow on the lawn, but opaque, so that strokes may overlap. */
  cast: "#11383a",
  apple: { skin: "#ff5f56", shade: "#d63a45", shine: "#ffd0c2", leaf: "#7fdc7a", stem: "#8a5636" },
  eye: "#fffaf0",
  ink: "#14262b",
  mouth: "#7a1f33",
  tongue: "#ff6f7d",
  cream: "#fff6e0",
} as const;

export interface Skin {
  readonly back: string;
  readonly belly: string;
  readonly sheen: string;
  readonly marks: string;
}

const GOLD: Record<keyof Skin, Rgb> = {
  back: [255, 200, 61],
  belly: [217, 138, 22],
  sheen: [255, 220, 115],
  marks: [238, 156, 28],
};
const ASH: Record<keyof Skin, Rgb> = {
  back: [168, 160, 132],
  belly: [112, 106, 90],
  sheen: [186, 179, 153],
  marks: [138, 130, 107],
};

export const GARDEN_FROM_AFAR: Colours = {
  floor: [24, 76, 76],
  wall: [107, 143, 148],
  food: [255, 95, 86],
  body: [GOLD.back, GOLD.sheen, GOLD.belly, GOLD.marks],
};

/** The gold drains from a dead snake as `drained` goes from 0 to 1. */
export function skinOf(drained: number): Skin {
  const tone = (part: keyof Skin): string => blend(GOLD[part], ASH[part], drained);
  return { back: tone("back"), belly: tone("belly"), sheen: tone("sheen"), marks: tone("marks") };
}
