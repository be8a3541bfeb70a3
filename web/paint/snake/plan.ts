import type { Point } from "../../engine/index.ts";
import { TURN } from "../motion.ts";
import type { Surface } from "../surface.ts";
import { isInView, onSurface, type View } from "./view.ts";

/** The way that a head is planned to take, as a trail of dots. Dots need no special case where the way jumps. */
export function paintPlan({ context, density }: Surface, view: View, path: readonly Point[]): void {
  const radius = Math.max(density, view.cell * 0.09);
  context.fillStyle = "#fff6e0b0";
  context.beginPath();
  for (const [index, cell] of path.entries()) {
    if (!isInView(view, cell)) continue;
    const before = path[index - 1];
    const dots = [cell];
    if (before && Math.abs(before.x - cell.x) + Math.abs(before.y - cell.y) === 1) {
      dots.push({ x: (before.x + cell.x) / 2, y: (before.y + cell.y) / 2 });
    }
    for (const [order, dot] of dots.entries()) {
      const { x, y } = onSurface(view, dot);
      context.moveTo(x, y);
      context.arc(x, y, radius / (1 + order), 0, TURN);
    }
  }
  context.fill();
}
