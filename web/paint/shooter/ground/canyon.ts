import { disc, line } from "../../shapes.ts";
import { type Band, blob, ribbon, slab, spots, type Terrain } from "./terrain.ts";

/** From the rim down to the floor. */
const TERRACES: readonly [floor: string, cliff: string, halfWidth: number][] = [
  ["#75463a", "#5c342e", 238],
  ["#693e36", "#512e2b", 172],
  ["#5c3833", "#462828", 112],
];

function middle(y: number): number {
  return 320 + Math.sin(y / 210) * 80 + Math.sin(y / 83) * 20;
}

function walls(y: number, halfWidth: number): [number, number] {
  const rough = (seed: number): number =>
    Math.sin(y / 57 + seed) * 16 + Math.abs(Math.sin(y / 31 + seed * 2)) * 14 + Math.sin(y / 9 + seed) * 2;
  return [middle(y) - halfWidth + rough(halfWidth), middle(y) + halfWidth - rough(halfWidth + 2)];
}

function river(y: number, halfWidth: number): [number, number] {
  const x = middle(y) + Math.sin(y / 49) * 18;
  const half = halfWidth + Math.sin(y / 71) * 4;
  return [x - half, x + half];
}

export const CANYON: Terrain = {
  base: "#82513f",
  cloud: { colour: "#f5cfa0", alpha: 0.13 },
  draw(band: Band): void {
    const { context } = band;
    for (const patch of spots(band, 80, 0.5)) blob(band, "#885743", patch, 40);
    for (const [floor, cliff, halfWidth] of TERRACES) {
      ribbon(band, cliff, (y) => walls(y, halfWidth));
      ribbon(band, floor, (y) => [walls(y, halfWidth)[0] + 13, walls(y, halfWidth)[1] - 4], 9);
    }
    ribbon(band, "#56473a", (y) => river(y, 29));
    ribbon(band, "#35555a", (y) => river(y, 17));
    ribbon(band, "#3b6063", (y) => river(y, 8));
    const dry = ({ x, y }: { x: number; y: number }): boolean => Math.abs(x - middle(y)) > 62;
    for (const { x, y, roll } of spots(band, 38, 0.4).filter(dry)) {
      if (roll(1) < 0.6) line(context, "#ffd9b012", 1.5, [x, y, x + 8 + roll(2) * 12, y + 1]);
      else for (let i = 0; i < 3; i++) disc(context, i ? "#5f6140" : "#474532", x + i * 2.5, y - (i % 2) * 3, 3);
    }
    for (const butte of spots(band, 120, 0.4).filter(dry)) {
      const radius = 9 + butte.roll(1) ** 2 * 24;
      slab(band, "#2a141433", { ...butte, x: butte.x + radius * 0.35 }, radius, radius * 0.6);
      slab(band, "#613830", butte, radius, radius * 0.3);
      slab(band, "#8a5743", butte, radius);
      slab(band, "#93614a", butte, radius * 0.55, -1);
    }
  },
};
