import { TURN } from "../../motion.ts";
import { disc, sparkle } from "../../shapes.ts";
import type { Art } from "./plates.ts";
import { COLOURS } from "./tones.ts";

/** A soft round light of a `#rrggbb` colour. */
export function glow(context: CanvasRenderingContext2D, colour: string, x: number, y: number, radius: number): void {
  const light = context.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, colour);
  light.addColorStop(0.45, `${colour}55`);
  light.addColorStop(1, `${colour}00`);
  context.fillStyle = light;
  context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

export const HALO: Art = { reach: [26, 26], draw: (context) => glow(context, "#fff0b8", 0, 0, 26) };

export const MUZZLE: Art = {
  reach: [10, 10],
  draw(context: CanvasRenderingContext2D): void {
    sparkle(context, "#ffd76b", 0, 0, 10);
    disc(context, "#fffbe8", 0, 0, 2.8);
  },
};

export const SHIELD: Art = {
  reach: [30, 30],
  draw(context: CanvasRenderingContext2D): void {
    disc(context, `${COLOURS.shield}26`, 0, 0, 27);
    context.strokeStyle = COLOURS.shield;
    context.lineCap = "round";
    context.lineWidth = 0.7;
    context.stroke();
    context.lineWidth = 2.2;
    for (let arc = 0; arc < 3; arc++) {
      context.beginPath();
      context.arc(0, 0, 27, (arc / 3) * TURN, (arc / 3) * TURN + 1.1);
      context.stroke();
    }
  },
};

/** The white disc is the part of the ship that can be hit; the thin ring is where bullets graze. */
export const HITBOX: Art = {
  reach: [22, 22],
  draw(context: CanvasRenderingContext2D): void {
    disc(context, "#ffffff14", 0, 0, 20);
    context.strokeStyle = "#ffffff99";
    context.lineWidth = 0.8;
    context.setLineDash([4, 3.85]);
    context.stroke();
    disc(context, COLOURS.ink, 0, 0, 5.2);
    disc(context, "#ffffff", 0, 0, 3);
  },
};
