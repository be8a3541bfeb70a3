// What tells one snake from another: a colour and a pattern, either of which is enough among the first eight.

import type { Surface } from "../surface.ts";
import { paintBody } from "./garden/body.ts";
import { Face } from "./garden/face.ts";
import type { Skin } from "./garden/palette.ts";
import { Spine } from "./garden/spine.ts";
import { PATTERNS } from "./patterns.ts";

const { diamonds, bands, spots, chevrons, dashes, teeth, crosses, pairs } = PATTERNS;

/** They differ in lightness and along blue and yellow, which every common kind of colour blindness leaves. */
const FIRST: readonly Skin[] = [
  { back: "#ffc83d", belly: "#d98a16", sheen: "#ffdc73", marks: "#ee9c1c", pattern: diamonds },
  { back: "#5cb8ff", belly: "#2a78c8", sheen: "#8ccdff", marks: "#1d62b8", pattern: bands },
  { back: "#e0407f", belly: "#9c2058", sheen: "#ea6699", marks: "#ffe0ec", pattern: spots },
  { back: "#f0f2ee", belly: "#a3b0b3", sheen: "#ffffff", marks: "#3c4a57", pattern: chevrons },
  { back: "#6250f0", belly: "#3c2ea8", sheen: "#7a6bf7", marks: "#e4e0ff", pattern: dashes },
  { back: "#e8700f", belly: "#a34508", sheen: "#f28c33", marks: "#54230a", pattern: teeth },
  { back: "#5fdcae", belly: "#269c78", sheen: "#8cebc6", marks: "#11664e", pattern: crosses },
  { back: "#8c5226", belly: "#5c3115", sheen: "#a3693a", marks: "#ffe3b3", pattern: pairs },
];
const CROWD_COLOURS = [
  ["#9fd94a", "#62961f", "#b9e873", "#3f6b12"],
  ["#c79bff", "#8a5ccc", "#d9baff", "#6636ad"],
  ["#2fc4d6", "#16869a", "#63d8e6", "#e3fcff"],
  ["#ffa8b8", "#cc6a80", "#ffc4cf", "#b03a58"],
  ["#3d7de0", "#234fa0", "#5f97ea", "#d9e8ff"],
  ["#c24fd1", "#842c94", "#d273de", "#fbdcff"],
  ["#3fae57", "#227338", "#63c277", "#e0ffd9"],
  ["#9fb0c4", "#64758c", "#bac8d8", "#3a485c"],
];
/** Everyone else's: each further colour in each pattern. Gold is never among them, so the player stands out. */
const CROWD: readonly Skin[] = FIRST.flatMap((_, round) =>
  CROWD_COLOURS.map(([back, belly, sheen, marks], i) => {
    return { back, belly, sheen, marks, pattern: FIRST[(round + i) % FIRST.length].pattern };
  }),
);
const SWATCH = { shortest: 2, longest: 5, height: 1.1 };

export function liveryOf(index: number): Skin {
  return FIRST[index] ?? CROWD[(index - FIRST.length) % CROWD.length];
}

/** As `#rrggbb`. */
export function liveryColour(index: number): string {
  return liveryOf(index).back;
}

/** A short snake that faces right, as large as the surface allows. It is at its best about three times as wide as high. */
export function paintSwatch({ context, width, height }: Surface, index: number): void {
  const cell = Math.min(height / SWATCH.height, width / SWATCH.shortest);
  const length = Math.min(SWATCH.longest, width / cell);
  const cells = Array.from({ length: SWATCH.longest }, (_, i) => ({ x: -i, y: 0 }));
  const spine = new Spine(cells, { x: 1, y: 0 }, 0, length - 0.8);
  const face = new Face();
  face.update({ angle: 0, toFood: undefined, inDanger: false, dead: false, dizzy: false, sinceMealMs: 0 }, 0);
  context.save();
  context.clearRect(0, 0, width, height);
  context.translate((width + length * cell) / 2 - 1.08 * cell, (height - cell) / 2 + 0.02 * cell);
  context.scale(cell, cell);
  paintBody(context, { front: spine }, liveryOf(index), {
    bulges: [],
    girth: 1,
    coarse: false,
    shadow: false,
    opacity: 1,
  });
  face.paint(context, spine.at(0), liveryOf(index), 0);
  context.restore();
}
