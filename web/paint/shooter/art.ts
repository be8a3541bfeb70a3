import type { Context } from "../surface.ts";

// The palette, and the kit that sprites are drawn with. Every aircraft is a stack of flat, rounded plates, each with a
// darker lip below it. Pink belongs to hostile bullets: no sprite or terrain may come near it.

export type Tone = readonly [top: string, lip?: string];

/** The right half of a shape, as an SVG path: the left is its mirror image. */
export type Plate = readonly [tone: Tone, path: string];

export interface Art {
  /** How far it reaches from its centre, across and down. */
  readonly reach: readonly [x: number, y: number];
  /** Has a dark line round it, to lift it off the ground. */
  readonly inked?: boolean;
  draw(context: Context): void;
}

export const TONES = {
  GOLD: ["#ffc83d", "#c97a10"],
  CREAM: ["#fff6e0", "#b9b4a4"],
  CORAL: ["#f96a48", "#a8352a"],
  IRON: ["#3b4c5a", "#1d2933"],
  GLASS: ["#17394a"],
  GLINT: ["#9fecf5"],
  STEEL: ["#93a9b8", "#4d6272"],
  SILVER: ["#d3dfe4", "#748a98"],
  SLATE: ["#5d7385", "#2e3d4b"],
  LIME: ["#a5d94e", "#54862b"],
  AZURE: ["#58a6f0", "#28599c"],
  INDIGO: ["#8f93f2", "#4a4aa6"],
  MINT: ["#6fe0b4", "#2a8a6e"],
  OLIVE: ["#8b9a56", "#485431"],
  BRASS: ["#d99a3a", "#85531a"],
  EMBER: ["#ff9d2e"],
  SOOT: ["#141e27"],
} as const satisfies Record<string, Tone>;

/** Art with no dark edge and no shadow, such as a light or a flame. */
export function drawing(across: number, down: number, draw: Art["draw"]): Art {
  return { reach: [across, down], draw };
}

export function ellipse(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0`;
}

/** A stack of plates, repeated evenly round the centre. */
export function radial(copies: number, reach: number, plates: readonly Plate[]): Art {
  return plated(reach, reach, plates, copies);
}

/** `across` and `down` are its reach. */
export function plated(across: number, down: number, plates: readonly Plate[], copies = 1): Art {
  const draw = (context: Context): void => {
    context.lineJoin = context.lineCap = "round";
    context.lineWidth = 1;
    const lay = (colour: string, path: Path2D, drop: number): void => {
      context.fillStyle = context.strokeStyle = colour;
      for (let half = 0; half < copies * 2; half++) {
        context.save();
        context.translate(0, drop);
        context.rotate(((half >> 1) / copies) * Math.PI * 2);
        context.scale(half % 2 ? -1 : 1, 1);
        context.fill(path);
        context.stroke(path);
        context.restore();
      }
    };
    for (const [[top, lip], outline] of plates) {
      const path = new Path2D(outline);
      if (lip) lay(lip, path, 1.5);
      lay(top, path, 0);
    }
  };
  return { reach: [across, down], inked: true, draw };
}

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
