// Ouro is gold: a golden snake and coral apples, warm against a cool night garden.

import type { Colours } from "../../../engine/snake/survey.ts";
import { blend, rgbOf } from "../../shapes.ts";
import type { Pattern } from "../patterns.ts";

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

/** A livery's colours are `#rrggbb`. */
export interface Skin {
  readonly back: string;
  readonly belly: string;
  readonly sheen: string;
  readonly marks: string;
  readonly pattern: Pattern;
}

type Tones = Omit<Skin, "pattern">;

/** What a skin turns towards in death, after poison, and as a ghost. */
export const ASH: Tones = { back: "#a8a084", belly: "#706a5a", sheen: "#bab399", marks: "#8a826b" };
export const SICKLY: Tones = { back: "#a45be0", belly: "#66289e", sheen: "#bb82ec", marks: "#c6f53c" };
export const PALLOR: Tones = { back: "#eef4ff", belly: "#b9cdf5", sheen: "#ffffff", marks: "#93a8d6" };

export const GARDEN_FROM_AFAR: Colours = {
  floor: [24, 76, 76],
  wall: [107, 143, 148],
  food: [255, 95, 86],
  portal: [229, 139, 255],
  body: [rgbOf("#ffc83d"), rgbOf("#ffdc73"), rgbOf("#d98a16"), rgbOf("#ee9c1c")],
};

export function tinted(skin: Skin, towards: Tones, amount: number): Skin {
  if (amount === 0) return skin;
  const tone = (part: keyof Tones): string => blend(rgbOf(skin[part]), rgbOf(towards[part]), amount);
  return { ...skin, back: tone("back"), belly: tone("belly"), sheen: tone("sheen"), marks: tone("marks") };
}
