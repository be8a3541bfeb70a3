// Each stage's terrain. It is endless and never stored: any band of it can be drawn from its position alone.

import { scatter, TURN } from "../motion.ts";
import { disc, line, oval, polygon, rect, roundRect } from "../shapes.ts";
import type { Context } from "../surface.ts";
import { glow } from "./sprites.ts";

/** A narrower field flies over the middle of it. */
export const GROUND_WIDTH = 640;

/** A stretch of ground, with the context set to the ground's own coordinates. */
interface Band {
  readonly context: Context;
  readonly top: number;
  readonly bottom: number;
}

export interface Terrain {
  readonly base: string;
  readonly cloud: { readonly colour: string; readonly alpha: number };
  draw(band: Band): void;
}

/** A place on the ground, whose `roll(n)` is always the same number from 0 to 1. */
interface Spot {
  readonly x: number;
  readonly y: number;
  roll(n: number): number;
}

/** A spot in `share` of the cells of a grid, in and around the band. What stands on one may reach a cell away. */
function spots({ top, bottom }: Band, cell: number, share: number, stray = 1): Spot[] {
  const found: Spot[] = [];
  for (let row = Math.floor(top / cell) - 1; row <= bottom / cell + 1; row++) {
    for (let column = -1; column <= GROUND_WIDTH / cell + 1; column++) {
      const roll = (n: number): number => scatter(row * 131 + column, cell * 97 + n);
      if (roll(-1) >= share) continue;
      found.push({ x: (column + roll(-2) * stray) * cell, y: (row + roll(-3) * stray) * cell, roll });
    }
  }
  return found;
}

/** Whether anything within `reach` of the spot shows in the band. */
function touches({ top, bottom }: Band, { y }: Pick<Spot, "y">, reach: number): boolean {
  return y + reach > top && y - reach < bottom;
}

function corners({ x, y, roll }: Spot, radius: number, count: number): [number, number][] {
  return Array.from({ length: count }, (_, i) => {
    const angle = (i / count + roll(19)) * TURN;
    const reach = radius * (0.62 + 0.5 * roll(20 + i));
    return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * 0.88];
  });
}

/** A round, uneven patch. Those of one spot share their outline, so they nest like contours. */
function blob({ context }: Band, colour: string, spot: Spot, radius: number, drop = 0): void {
  const points = corners(spot, radius, 9);
  context.fillStyle = colour;
  context.beginPath();
  for (let i = 0; i <= points.length; i++) {
    const [x, y] = points[i % points.length];
    const [nextX, nextY] = points[(i + 1) % points.length];
    if (i === 0) context.moveTo((x + nextX) / 2, (y + nextY) / 2 + drop);
    else context.quadraticCurveTo(x, y + drop, (x + nextX) / 2, (y + nextY) / 2 + drop);
  }
  context.fill();
}

/** A patch with straight sides. */
function slab({ context }: Band, colour: string, spot: Spot, radius: number, drop = 0): void {
  context.fillStyle = context.strokeStyle = colour;
  context.lineJoin = "round";
  context.lineWidth = Math.min(6, radius / 3);
  context.beginPath();
  for (const [x, y] of corners(spot, radius, 7)) context.lineTo(x, y + drop);
  context.closePath();
  context.fill();
  context.stroke();
}

/** The `n`th of some smaller spots within `reach` of this one. */
function near({ x, y, roll }: Spot, n: number, reach: number): Spot {
  const angle = roll(100 + n) * TURN;
  const distance = Math.sqrt(roll(200 + n)) * reach;
  return {
    x: x + Math.cos(angle) * distance,
    y: y + Math.sin(angle) * distance * 0.88,
    roll: (m) => roll(1000 * (n + 1) + m),
  };
}

/** Fills what lies between two edges that run down the band. */
function ribbon(
  { context, top, bottom }: Band,
  colour: string,
  edges: (y: number) => [number, number],
  drop = 0,
): void {
  const step = 6;
  const rows: number[] = [];
  for (let y = (Math.floor(top / step) - 4) * step; y < bottom + step * 2; y += step) rows.push(y);
  const down = rows.flatMap((y) => [edges(y)[0], y + drop]);
  const up = rows.reverse().flatMap((y) => [edges(y)[1], y + drop]);
  polygon(context, colour, [...down, ...up]);
}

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

const SEA: Terrain = {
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

const CANYON: Terrain = {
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
  const place = (offset: number, i: number): number => (i % 2 ? y : x) + offset * size;
  const face = (colour: string, outline: number[]): void => polygon(context, colour, outline.map(place));
  face("#587992", [-1, 0.4, 0.4, 0.85, 1.5, 0.6, 1, 0.3]);
  face("#7696aa", [0, -0.9, -1, 0.4, 0.15, 0.6]);
  face("#4b6b86", [0, -0.9, 1, 0.35, 0.15, 0.6, -0.08, 0]);
  face("#92afbe", [0, -0.9, -0.42, -0.35, -0.2, -0.42, -0.05, -0.2]);
}

const GLACIER: Terrain = {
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

const BLOCK = 92;
const STREET = 16;
const LOT = BLOCK - STREET;
const ROOFS = ["#26334f", "#2b3957", "#223048", "#2d3650"];

function building({ context }: Band, { x, y, roll }: Spot, width: number, depth: number): void {
  const floors = 1 + Math.floor(roll(1) * 3);
  const roof = depth - floors * 5 - 2;
  roundRect(context, "#141d33", x, y, width, depth, 2);
  roundRect(context, ROOFS[Math.floor(roll(2) * ROOFS.length)], x, y, width, roof, 2);
  roundRect(context, "#0b122426", x + 3, y + 3, width - 6, roof - 6, 2);
  roundRect(context, "#344364", x + 5 + roll(3) * (width - 19), y + 5, 8, 5, 2);
  if (roof > 40 && width > 40) {
    const [padX, padY] = [x + width / 2, y + roof / 2];
    disc(context, "#324466", padX, padY + 3, 13);
    disc(context, "#26334f", padX, padY + 3, 11);
    const letterH = [-4, -2, -4, 8, -4, 3, 4, 3, 4, -2, 4, 8].map((at, i) => at + (i % 2 ? padY : padX));
    line(context, "#3d5278", 1.6, letterH);
  }
  for (let floor = 0; floor < floors; floor++) {
    for (let pane = 0; pane < (width - 7) / 5; pane++) {
      const light = roll(10 + floor * 20 + pane);
      const colour = light < 0.36 ? "#8a7a4e" : light < 0.46 ? "#3f7386" : "#1f2b46";
      rect(context, colour, x + 3 + pane * 5, y + roof + 2 + floor * 5, 3, 2.4);
    }
  }
}

function park({ context }: Band, { x, y, roll }: Spot): void {
  roundRect(context, "#16303a", x, y, LOT, LOT, 2);
  disc(context, "#1c3c55", x + LOT / 2, y + LOT / 2, 16);
  for (let n = 0; n < 13; n++) {
    const tree = near({ x: x + LOT / 2, y: y + LOT / 2, roll }, n, 31);
    disc(context, "#112730", tree.x + 1, tree.y + 2, 6);
    disc(context, "#1f4344", tree.x, tree.y, 5.5);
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

const CITY: Terrain = {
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
      roundRect(band.context, "#19233a", x, y, LOT, LOT, 2);
      const [across, down] = [roll(4) < 0.7 ? 2 : 1, roll(5) < 0.65 ? 2 : 1];
      const [width, depth] = [(LOT - 3) / across, (LOT - 3) / down];
      for (let n = 0; n < across * down; n++) {
        const corner = { x: x + 3 + (n % across) * width, y: y + 3 + Math.floor(n / across) * depth };
        building(band, { ...near(block, n, 0), ...corner }, width - 3, depth - 3);
      }
    }
  },
};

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

const STORM: Terrain = {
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

/** By stage. */
export const TERRAINS: readonly Terrain[] = [SEA, CANYON, GLACIER, CITY, STORM];
