import { disc, line, oval } from "../../shapes.ts";
import { glow } from "../art/lights.ts";
import { type Art, ellipse, IRON, plated } from "../art/plates.ts";
import { EMBER, SILVER, SOOT } from "../art/tones.ts";
import type { Brush } from "../brush.ts";

export interface BossPose {
  /** From 1. */
  readonly phase: number;
  readonly seconds: number;
  /** The angle that turns a gun, drawn pointing down at this place on the boss, towards the ship. */
  aimFrom(x: number, y: number): number;
}

/** A boss, drawn nose down about its centre. */
export interface BossFigure {
  /** Where it burns after each phase that it has lost. */
  readonly wounds: readonly (readonly [x: number, y: number])[][];
  paint(brush: Brush, pose: BossPose): void;
}

export const SIDES = [-1, 1] as const;

const CANNON = plated(
  [9, 19],
  [
    [IRON, "M1.4 0H3V16H1.4z"],
    [SILVER, ellipse(0, 0, 6)],
    [SOOT, ellipse(0, 0, 2.8)],
    [EMBER, ellipse(0, 0, 1)],
  ],
);

const CORE: Art = {
  reach: [22, 22],
  draw(context: CanvasRenderingContext2D): void {
    glow(context, "#ff9d2e", 0, 0, 22);
    disc(context, "#ff8a2a", 0, 0, 9);
    disc(context, "#ffd45e", 0, 0, 6.5);
    disc(context, "#fffbe8", -1, -1, 3.2);
  },
};

export const SCORCH: Art = {
  reach: [13, 13],
  draw(context: CanvasRenderingContext2D): void {
    glow(context, "#14100f", 0, 0, 13);
    oval(context, "#241c1a", 0, 0, 7, 4.4);
    oval(context, "#241c1a", 1.5, 1, 5.6, 3.4, 1.1);
    line(context, "#ff7a2a", 1.2, [-4, -0.5, -1, 1, 1, -1.2, 3.6, 1.4]);
  },
};

export function paintCannon(brush: Brush, pose: BossPose, x: number, y: number, size = 1): void {
  brush.stamp(CANNON, x, y, { angle: pose.aimFrom(x, y), size });
}

export function paintCore(brush: Brush, { seconds, phase }: BossPose, x: number, y: number, size = 1): void {
  brush.stamp(CORE, x, y, { size: size * (1 + 0.1 * Math.sin(seconds * (2 + phase * 2))) });
}
