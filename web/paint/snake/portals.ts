import { TURN } from "../motion.ts";
import { disc } from "../shapes.ts";
import type { Context } from "../surface.ts";

const COLOURS = ["#5fd4ff", "#ff9d47", "#e58bff", "#9df26b", "#fff6e0", "#ff7a93", "#8f9dff"];
const DEPTH = "#070d1c";
const LETTERS = 26;
/** After this many pairs, colour and letter repeat together. */
export const PORTAL_LOOKS = COLOURS.length * LETTERS;
const ARMS = 3;
const SPIN_MS = 2600;

export function portalColour(pair: number): string {
  return COLOURS[pair % COLOURS.length];
}

/** One end of a pair in the cell (x, y): a whirl in the pair's colour round its letter. The context is scaled to cells. */
export function paintPortal(context: Context, pair: number, x: number, y: number, time: number): void {
  const colour = portalColour(pair);
  context.save();
  context.translate(x + 0.5, y + 0.5);
  disc(context, `${colour}26`, 0, 0, 0.58 + Math.sin(time / 420) * 0.03);
  disc(context, colour, 0, 0, 0.47);
  disc(context, DEPTH, 0, 0, 0.42);
  context.fillStyle = colour;
  context.beginPath();
  for (let arm = 0; arm < ARMS; arm++) {
    const from = (time / SPIN_MS + arm / ARMS) * TURN;
    const at = (angle: number, radius: number): [number, number] => [
      Math.cos(from + angle) * radius,
      Math.sin(from + angle) * radius,
    ];
    context.moveTo(...at(0, 0.44));
    context.arc(0, 0, 0.44, from, from + 1.2);
    context.quadraticCurveTo(...at(1.5, 0.4), ...at(1.9, 0.28));
    context.quadraticCurveTo(...at(1.1, 0.43), ...at(0, 0.44));
  }
  context.fill();
  // Browsers space and hint very small type badly, so it is set large and scaled down.
  context.scale(1 / 40, 1 / 40);
  context.font = "800 19px system-ui, sans-serif";
  context.textAlign = "center";
  context.textBaseline = "alphabetic";
  context.fillText(String.fromCharCode(65 + (pair % LETTERS)), 0, 6.8);
  context.restore();
}
