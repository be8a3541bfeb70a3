import { scatter, TURN } from "../../../shell/paint/motion.ts";
import { disc, line, oval } from "../../../shell/paint/shapes.ts";
import { GARDEN } from "./palette.ts";

const { apple } = GARDEN;

function paintFruit(context: CanvasRenderingContext2D, colour: string, y: number, size: number): void {
  oval(context, colour, -0.11, y, size * 0.8, size, -0.25);
  oval(context, colour, 0.11, y, size * 0.8, size, 0.25);
}

/** An apple in the cell (x, y) at `size` times its own, bobbing gently with `time`. */
export function paintApple(context: CanvasRenderingContext2D, x: number, y: number, size: number, time: number): void {
  const bob = Math.sin(time / 330 + scatter(x, y) * TURN);
  context.save();
  context.translate(x + 0.5, y + 0.54);
  context.scale(size, size);
  const glow = context.createRadialGradient(0, 0, 0.2, 0, 0, 1);
  glow.addColorStop(0, "#ff8a6638");
  glow.addColorStop(1, "#ff8a6600");
  context.fillStyle = glow;
  context.fillRect(-1, -1, 2, 2);
  oval(context, GARDEN.shadow, 0, 0.36, 0.3 - bob * 0.02, 0.1);
  context.translate(0, -0.03 - bob * 0.03);
  line(context, apple.stem, 0.07, [0, -0.24, -0.04, -0.44]);
  paintFruit(context, apple.shade, 0.02, 0.34);
  paintFruit(context, apple.skin, -0.025, 0.3);
  oval(context, apple.leaf, 0.15, -0.41, 0.16, 0.075, -0.5 + bob * 0.12);
  oval(context, apple.shine, -0.19, -0.12, 0.05, 0.09, 0.5);
  disc(context, apple.shine, -0.24, 0.04, 0.025);
  context.restore();
}
