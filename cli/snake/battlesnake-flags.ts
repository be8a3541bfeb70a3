// The flags of `ouro run` and `ouro match` that only Battlesnake's rules have.

import { Option } from "commander";
import { mustBe } from "../../web/engine/error.ts";
import { OuroError, type Point } from "../../web/engine/index.ts";
import { LIMITS } from "../../web/engine/limits.ts";
import { BATTLESNAKE } from "../../web/engine/snake/presets.ts";
import { wholeOption } from "../options.ts";

const AREAS = 'cells or rectangles, such as "5,5 0,0-10,1"';
const LAST = LIMITS.battlesnake.side - 1;

/** Where areas overlap, a cell counts once. */
function parseHazards(text: string): Point[] {
  const cells = new Map<string, Point>();
  const areas = text.replace(/ *([,-]) */g, "$1").match(/[^\s;]+/g) ?? [text];
  for (const area of areas) {
    const [x1, y1, x2 = x1, y2 = y1] = area.split(/[,-]/).map(Number);
    if (!/^\d+,\d+(-\d+,\d+)?$/.test(area) || Math.max(x1, y1, x2, y2) > LAST) {
      throw mustBe("--hazards", `${AREAS}, with x and y from 0 to ${LAST}`, area);
    }
    for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
      for (let x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) cells.set(`${x},${y}`, { x, y });
    }
  }
  return [...cells.values()];
}

export function battlesnakeFlags(): Option[] {
  return [
    new Option("--hazards <cells>", `for ${BATTLESNAKE}: ${AREAS}`).argParser(parseHazards),
    wholeOption("--hazard-damage", 0, LIMITS.battlesnake.hazardDamage, `for ${BATTLESNAKE}, what a hazard drains`),
    wholeOption("--food-spawn-chance", 0, 100, `for ${BATTLESNAKE}, the chance of a new food`),
    new Option("--solo", `for ${BATTLESNAKE}: play on until no snake lives`),
  ];
}

export function checkBattlesnakeFlags(given: { readonly preset?: string }): void {
  const stray = given.preset !== BATTLESNAKE && battlesnakeFlags().find((flag) => flag.attributeName() in given);
  if (stray) throw new OuroError(`${stray.long} needs --preset ${BATTLESNAKE}`);
}
