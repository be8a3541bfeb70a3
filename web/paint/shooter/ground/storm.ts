import { disc, line } from "../../shapes.ts";
import { glow } from "../art/lights.ts";
import { type Band, near, type Spot, spots, type Terrain, touches } from "./terrain.ts";

/** From the deepest layer of cloud to the highest. */
const BANKS: readonly [body: string, rim: string, cell: number, share: number][] = [
  ["#1d2442", "#222a4b", 130, 0.85],
  ["#272f52", "#303a60", 170, 0.65],
  ["#333d63", "#434e77", 215, 0.48],
];

function lightning({ context }: Band, { x, y, roll }: Spot): void {
  context.globalAlpha = 0.42;
  glow(context, "#5f8fd9", x, y, 110);
  const bolt = [0, 1, 2, 3, 4, 5, 6].flatMap((i) => [x - 54 + i * 18, y + (roll(i) - 0.5) * 38]);
  line(context, "#a9cbf5", 1.6, bolt);
  line(context, "#a9cbf5", 1, [bolt[6], bolt[7], x + 8, y + 26, x + 2, y + 36, x + 16, y + 52]);
  context.globalAlpha = 1;
}

export const STORM: Terrain = {
  base: "#151a33",
  cloud: { colour: "#aebbf0", alpha: 0.13 },
  draw(band: Band): void {
    const { context } = band;
    for (const [layer, [body, rim, cell, share]] of BANKS.entries()) {
      if (layer === 1) for (const spot of spots(band, 240, 0.45)) lightning(band, spot);
      for (const bank of spots(band, cell, share).filter((spot) => touches(band, spot, cell * 0.5))) {
        const puffs = Array.from({ length: 13 }, (_, n) => near(bank, n, cell * 0.42))
          .map(({ x, y, roll }) => ({ x, y: (y + bank.y) / 2, radius: cell * (0.08 + roll(1) * 0.11) }))
          .filter((puff) => touches(band, puff, puff.radius + 12))
          .sort((a, b) => a.y - b.y);
        context.fillStyle = "#0c10244d";
        context.beginPath();
        for (const { x, y, radius } of puffs)
          context.roundRect(x - radius + 5, y - radius + 11, radius * 2, radius * 2, radius);
        context.fill();
        for (const { x, y, radius } of puffs) {
          disc(context, rim, x, y, radius);
          disc(context, body, x + radius * 0.08, y + radius * 0.16, radius * 0.96);
        }
      }
    }
  },
};
