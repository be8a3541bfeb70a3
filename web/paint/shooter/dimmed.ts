import { lerp } from "../motion.ts";
import type { Plate } from "./art.ts";

/** The relative luminance of a dimmed black, and of a dimmed white. A change of 0.1 counts towards a flash. */
const DIM = { black: 0.05, white: 0.18 };
const GAMMA = 2.2;
/** A colour that is only darkened looks muddy. */
const RICHNESS = 1.4;

function luminanceOf([red, green, blue]: readonly number[]): number {
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function dim(colour: string): string {
  const linear = [1, 3, 5].map((at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** GAMMA);
  const richer = linear.map((channel) => channel ** RICHNESS);
  const gain = lerp(DIM.black, DIM.white, Math.sqrt(luminanceOf(linear))) / luminanceOf(richer);
  return `rgb(${richer.map((channel) => 255 * (channel * gain) ** (1 / GAMMA)).join(" ")})`;
}

/** The same hues, close in brightness, for what is so large that its details would flash as they pass. */
export function dimmed(plates: readonly Plate[]): Plate[] {
  return plates.map(([[top, lip], path]) => [[dim(top), lip && dim(lip)], path]);
}
