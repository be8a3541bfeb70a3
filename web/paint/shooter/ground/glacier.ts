import { line } from "../../shapes.ts";
import { type Band, blob, near, ribbon, type Spot, slab, spots, type Terrain } from "./terrain.ts";

function channel(y: number, widen = 0): [number, number] {
  const middle = 320 + Math.sin(y / 260) * 110;
  const jag = (seed: number): number =>
    Math.asin(Math.sin(y / 23 + seed)) * 9 + Math.asin(Math.sin(y / 61 + seed)) * 20;
  return [middle - 135 - widen + jag(1), middle + 135 + widen + jag(5)];
}

/** How far a spot is inside the open water: less than 0 on the ice. */
function depthAt({ x, y }: Spot): number {
  const [left, right] = channel(y);
  return Math.min(x - left, right - x);
}

function peak({ context }: Band, { x, y }: Spot, size: number): void {
  const face = (colour: string, outline: number[]): void => {
    context.fillStyle = colour;
    context.beginPath();
    for (let i = 0; i < outline.length; i += 2) context.lineTo(x + outline[i] * size, y + outline[i + 1] * size);
    context.fill();
  };
  face("#587992", [-1, 0.4, 0.4, 0.85, 1.5, 0.6, 1, 0.3]);
  face("#7696aa", [0, -0.9, -1, 0.4, 0.15, 0.6]);
  face("#4b6b86", [0, -0.9, 1, 0.35, 0.15, 0.6, -0.08, 0]);
  face("#92afbe", [0, -0.9, -0.42, -0.35, -0.2, -0.42, -0.05, -0.2]);
}

export const GLACIER: Terrain = {
  base: "#62849b",
  cloud: { colour: "#eaf6ff", alpha: 0.16 },
  draw(band: Band): void {
    for (const drift of spots(band, 90, 0.6)) blob(band, "#688aa0", drift, 55);
    for (const { x, y, roll } of spots(band, 60, 0.4)) {
      const crack = [0, 1, 2, 3].flatMap((i) => [x + i * 11, y + roll(i) * 13]);
      line(band.context, "#537690", 1.6, crack);
    }
    ribbon(band, "#7495a9", (y) => channel(y, 6));
    ribbon(band, "#466c89", (y) => channel(y));
    ribbon(band, "#2f5674", (y) => channel(y, -5), 9);
    ribbon(band, "#294c6a", (y) => channel(y, -30), 14);
    for (const floe of spots(band, 58, 0.62, 0.55)) {
      const radius = 4 + floe.roll(1) ** 2 * 22;
      if (depthAt(floe) < radius + 12) continue;
      slab(band, "#2f5674", floe, radius + 5, 4);
      slab(band, "#436986", floe, radius, 3.5);
      slab(band, "#5f8299", floe, radius);
    }
    for (const range of spots(band, 110, 0.7, 0.6).filter((spot) => depthAt(spot) < -62)) {
      const peaks = [0, 1, 2].map((n) => near(range, n, 32)).sort((a, b) => a.y - b.y);
      for (const spot of peaks) peak(band, spot, 14 + spot.roll(1) * 18);
    }
  },
};
