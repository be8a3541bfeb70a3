import { TURN } from "../../motion.ts";
import { disc, line, oval } from "../../shapes.ts";
import { type Band, blob, near, type Spot, spots, type Terrain, touches } from "./terrain.ts";

const SHORE: readonly [colour: string, size: number, drop: number][] = [
  ["#1d6c7a", 1.95, 0],
  ["#247b83", 1.55, 0],
  ["#318b8b", 1.25, 0],
  ["#58a39c", 1.07, 1],
  ["#9ca883", 1, 0],
  ["#356d57", 0.78, 2],
  ["#448260", 0.76, -1],
];

function radiusOf(island: Spot): number {
  return 22 + island.roll(1) ** 2 * 62;
}

function palm({ context }: Band, { x, y, roll }: Spot): void {
  disc(context, "#2f6550", x + 2, y + 3, 6);
  for (let leaf = 0; leaf < 5; leaf++) {
    const angle = (leaf / 5 + roll(1)) * TURN;
    oval(context, leaf % 2 ? "#5c9a6b" : "#529066", x + Math.cos(angle) * 4, y + Math.sin(angle) * 4, 4.6, 2, angle);
  }
}

export const SEA: Terrain = {
  base: "#196073",
  cloud: { colour: "#e8fbff", alpha: 0.17 },
  draw(band: Band): void {
    const { context } = band;
    for (const deep of spots(band, 210, 0.6)) blob(band, "#175a6e", deep, 150);
    for (const deep of spots(band, 210, 0.3)) blob(band, "#15546a", deep, 85);
    for (const { x, y, roll } of spots(band, 44, 0.45)) {
      const wave = [0, 1, 2, 3, 4].slice(0, roll(1) < 0.5 ? 3 : 5).flatMap((i) => [x + i * 4.5, y + (i % 2) * 2]);
      line(context, "#2b7787", 1.4, wave);
    }
    const islands = spots(band, 230, 0.5, 0.7).filter((island) => touches(band, island, radiusOf(island) * 2));
    for (const [colour, size, drop] of SHORE) {
      for (const island of islands) blob(band, colour, island, radiusOf(island) * size, drop);
      if (size !== 1.55) continue;
      for (const island of islands) {
        for (let n = 0; n < 26; n++) {
          const coral = near(island, n, radiusOf(island) * 1.5);
          blob(band, n % 3 ? "#2d8587" : "#4a8782", coral, 3 + coral.roll(1) * 6);
        }
      }
    }
    for (const island of islands) {
      for (let n = 0; n < radiusOf(island) / 7 - 2; n++) palm(band, near(island, n, radiusOf(island) * 0.52));
    }
  },
};
