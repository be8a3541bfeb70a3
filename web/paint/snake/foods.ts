import type { FoodKind } from "../../engine/index.ts";
import { scatter, TURN } from "../motion.ts";
import { oval } from "../shapes.ts";
import { GARDEN } from "./garden/palette.ts";
import { FOOD_COLOURS, PRODUCE } from "./garden/produce.ts";

export { FOOD_COLOURS };

/** A food in the cell (x, y) at `size` times its own, bobbing gently with `time`. The context is scaled to cells. */
export function paintFood(
  context: CanvasRenderingContext2D,
  kind: FoodKind,
  x: number,
  y: number,
  size: number,
  time: number,
): void {
  const bob = Math.sin(time / 330 + scatter(x, y) * TURN);
  const light = kind === "apple" ? "#ff8a66" : FOOD_COLOURS[kind];
  context.save();
  context.translate(x + 0.5, y + 0.54);
  context.scale(size, size);
  const glow = context.createRadialGradient(0, 0, 0.2, 0, 0, 1);
  glow.addColorStop(0, `${light}38`);
  glow.addColorStop(1, `${light}00`);
  context.fillStyle = glow;
  context.fillRect(-1, -1, 2, 2);
  oval(context, GARDEN.shadow, 0, 0.36, 0.3 - bob * 0.02, 0.1);
  context.translate(0, -0.03 - bob * 0.03);
  context.lineCap = context.lineJoin = "round";
  PRODUCE[kind](context, bob);
  context.restore();
}
