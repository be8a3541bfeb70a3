import { disc, line } from "../../shapes.ts";
import { type Band, near, type Spot, spots, type Terrain, touches } from "./terrain.ts";

const BLOCK = 92;
const STREET = 16;
const LOT = BLOCK - STREET;
const ROOFS = ["#26334f", "#2b3957", "#223048", "#2d3650"];

function box({ context }: Band, colour: string, x: number, y: number, width: number, height: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, width, height, 2);
  context.fill();
}

function building(band: Band, { x, y, roll }: Spot, width: number, depth: number): void {
  const { context } = band;
  const floors = 1 + Math.floor(roll(1) * 3);
  const roof = depth - floors * 5 - 2;
  box(band, "#141d33", x, y, width, depth);
  box(band, ROOFS[Math.floor(roll(2) * ROOFS.length)], x, y, width, roof);
  box(band, "#0b122426", x + 3, y + 3, width - 6, roof - 6);
  box(band, "#344364", x + 5 + roll(3) * (width - 19), y + 5, 8, 5);
  if (roof > 40 && width > 40) {
    disc(context, "#324466", x + width / 2, y + roof / 2 + 3, 13);
    disc(context, "#26334f", x + width / 2, y + roof / 2 + 3, 11);
    line(
      context,
      "#3d5278",
      1.6,
      [-4, -2, -4, 8, -4, 3, 4, 3, 4, -2, 4, 8].map((at, i) => at + (i % 2 ? y + roof / 2 : x + width / 2)),
    );
  }
  for (let floor = 0; floor < floors; floor++) {
    for (let pane = 0; pane < (width - 7) / 5; pane++) {
      const light = roll(10 + floor * 20 + pane);
      context.fillStyle = light < 0.36 ? "#8a7a4e" : light < 0.46 ? "#3f7386" : "#1f2b46";
      context.fillRect(x + 3 + pane * 5, y + roof + 2 + floor * 5, 3, 2.4);
    }
  }
}

function park(band: Band, { x, y, roll }: Spot): void {
  box(band, "#16303a", x, y, LOT, LOT);
  disc(band.context, "#1c3c55", x + LOT / 2, y + LOT / 2, 16);
  for (let n = 0; n < 13; n++) {
    const tree = near({ x: x + LOT / 2, y: y + LOT / 2, roll }, n, 31);
    disc(band.context, "#112730", tree.x + 1, tree.y + 2, 6);
    disc(band.context, "#1f4344", tree.x, tree.y, 5.5);
  }
}

function streets({ context }: Band, { x, y, roll }: Spot): void {
  const [left, top] = [x - STREET / 2, y - STREET / 2];
  for (let along = 14; along < BLOCK - 12; along += 12) {
    line(context, "#27324a", 1, [left + along, top, left + along + 5, top]);
    line(context, "#27324a", 1, [left, top + along, left, top + along + 5]);
  }
  for (const radius of [19, 13, 7]) disc(context, "#ffcf7008", left, top, radius);
  line(context, "#6b6549", 1.6, [left + 3, y + roll(6) * 60, left + 3, y + roll(6) * 60 + 9]);
  line(context, "#36586e", 1.6, [x + roll(7) * 60, top - 3, x + roll(7) * 60 + 9, top - 3]);
}

export const CITY: Terrain = {
  base: "#0e1526",
  cloud: { colour: "#8fa6dd", alpha: 0.11 },
  draw(band: Band): void {
    const blocks = spots(band, BLOCK, 1, 0).filter(({ y }) => touches(band, { y: y + 28 }, 58));
    for (const block of blocks) streets(band, block);
    for (const block of blocks) {
      const { x, y, roll } = block;
      if (roll(0) < 0.13) {
        park(band, block);
        continue;
      }
      box(band, "#19233a", x, y, LOT, LOT);
      const [across, down] = [roll(4) < 0.7 ? 2 : 1, roll(5) < 0.65 ? 2 : 1];
      const [width, depth] = [(LOT - 3) / across, (LOT - 3) / down];
      for (let n = 0; n < across * down; n++) {
        const corner = { x: x + 3 + (n % across) * width, y: y + 3 + Math.floor(n / across) * depth };
        building(band, { ...near(block, n, 0), ...corner }, width - 3, depth - 3);
      }
    }
  },
};
