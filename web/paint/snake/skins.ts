// What tells one snake from another: a colour and a pattern, either of which is enough among the first eight.

import { TURN } from "../motion.ts";
import { rgbOf } from "../shapes.ts";
import type { Context } from "../surface.ts";

/** A polygon as a flat list of pairs: towards the head, then across, both in the body's radius. */
type Outline = readonly number[];

/** The marks that take turns down a snake's back, each of one or more outlines. */
export type Pattern = readonly (readonly Outline[])[];

const SPOT_CORNERS = 10;

const diamond = (size: number): Outline => [size * 1.35, 0, 0, size, -size * 1.35, 0, 0, -size];
const bar = (x: number, y: number): Outline => [x, y, -x, y, -x, -y, x, -y];
const spot = (across: number, radius: number): Outline =>
  Array.from({ length: SPOT_CORNERS }, (_, i) => (i / SPOT_CORNERS) * TURN).flatMap((angle) => [
    Math.cos(angle) * radius,
    across + Math.sin(angle) * radius,
  ]);
const tooth = (side: number): Outline => [0.75, side * 0.76, 0, side * -0.3, -0.75, side * 0.76];

const diamonds: Pattern = [[diamond(0.46)], [diamond(0.3)]];
const bands: Pattern = [[bar(0.3, 0.8)]];
const spots: Pattern = [[spot(0, 0.5)], [spot(0, 0.3)]];
const chevrons: Pattern = [[[0.55, 0, -0.1, 0.68, -0.6, 0.68, 0.02, 0, -0.6, -0.68, -0.1, -0.68]]];
const dashes: Pattern = [[bar(0.74, 0.19)]];
const teeth: Pattern = [[tooth(1)], [tooth(-1)]];
const crosses: Pattern = [[bar(0.56, 0.16), bar(0.16, 0.56)]];
const pairs: Pattern = [[spot(0.42, 0.25), spot(-0.42, 0.25)]];
const rails: Pattern = [
  [
    [0.7, 0.3, -0.7, 0.3, -0.7, 0.55, 0.7, 0.55],
    [0.7, -0.3, -0.7, -0.3, -0.7, -0.55, 0.7, -0.55],
  ],
];
const bows: Pattern = [[[0.5, 0.7, -0.5, -0.7, 0.5, -0.7, -0.5, 0.7]]];
const hearts: Pattern = [[[-0.65, 0, 0.1, 0.6, 0.45, 0.55, 0.6, 0.25, 0.35, 0, 0.6, -0.25, 0.45, -0.55, 0.1, -0.6]]];
const stars: Pattern = [
  [[0.8, 0, 0.2, 0.2, 0, 0.75, -0.2, 0.2, -0.8, 0, -0.2, -0.2, 0, -0.75, 0.2, -0.2]],
  [spot(0, 0.2)],
];

/** How wide a band of the back a pattern sweeps as it slides, in the body's radius. */
export function breadthOf(pattern: Pattern): number {
  return 2 * Math.max(...pattern.flat(2).map((value, index) => (index % 2) * Math.abs(value)));
}

/** Adds a mark to the current path. (dx, dy) points towards the head, and is as long as the body's radius. */
export function traceMark(
  context: Context,
  pattern: Pattern,
  mark: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
): void {
  for (const outline of pattern[mark % pattern.length]) {
    for (let i = 0; i < outline.length; i += 2) {
      const cornerX = x + outline[i] * dx - outline[i + 1] * dy;
      const cornerY = y + outline[i] * dy + outline[i + 1] * dx;
      if (i === 0) context.moveTo(cornerX, cornerY);
      else context.lineTo(cornerX, cornerY);
    }
  }
}

/** Colours are `#rrggbb`. */
export interface Skin {
  readonly back: string;
  readonly belly: string;
  readonly sheen: string;
  readonly marks: string;
  readonly pattern: Pattern;
}

/** These differ in lightness and from blue to yellow, which survives every common kind of colour blindness. */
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
/** Only a player who has earned one wears it. */
const EARNED: readonly Skin[] = [
  { back: "#8fd61f", belly: "#56900f", sheen: "#b0e857", marks: "#24520c", pattern: rails },
  { back: "#d5261f", belly: "#8c1414", sheen: "#e64d3d", marks: "#ffe9b0", pattern: bows },
  { back: "#dcaaff", belly: "#9d68cc", sheen: "#e9c9ff", marks: "#b01e78", pattern: hearts },
  { back: "#708099", belly: "#454f69", sheen: "#7f8fa8", marks: "#ffe97a", pattern: stars },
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
/** Everyone else's: each further colour in each pattern. */
const CROWD: readonly Skin[] = FIRST.flatMap((_, round) =>
  CROWD_COLOURS.map(([back, belly, sheen, marks], i) => {
    return { back, belly, sheen, marks, pattern: FIRST[(round + i) % FIRST.length].pattern };
  }),
);

/** A colour is a place in this list. Replays, rooms and storage hold those of the first twelve, so none of them may move. */
const SKINS = [...FIRST, ...EARNED, ...CROWD];
/** Colours that are nearer than this, in RGB, could be taken for each other at a glance. */
const LEAST_DISTANCE = 85;
const rivalsByColour: number[][] = [];

export function skinOf(colour: number): Skin {
  return SKINS[colour] ?? CROWD[colour % CROWD.length];
}

/** The first snake has the viewer's `own` colour, and the others have colours that are far from it. */
export function colourOfSnake(snake: number, own: number): number {
  rivalsByColour[own] ??= [...SKINS.keys()].filter((colour) => {
    const [a, b] = [rgbOf(SKINS[colour].back), rgbOf(skinOf(own).back)];
    return !EARNED.includes(SKINS[colour]) && Math.hypot(...a.map((value, i) => value - b[i])) > LEAST_DISTANCE;
  });
  const rivals = rivalsByColour[own];
  return snake === 0 ? own : rivals[(snake - 1) % rivals.length];
}
