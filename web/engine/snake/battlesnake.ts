// The preset `battlesnake`: what it adds to the checks of the options, to the setup and to a replay. The site's first game
// goes without this file.

import * as v from "valibot";
import { FULL_HEALTH, SetupWord } from "../../../assembly/layout.ts";
import { checkWhole, fields, flag, listOf, oneOf, parseOptions, whole } from "../checks.ts";
import { withoutUndefined } from "../comparing.ts";
import { mustBe, OuroError, typeName } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { writeFields, writeNumber } from "../replay/format.ts";
import type { Encoding } from "../replay/recorder.ts";
import { encode, writeList, writePoint } from "./encode.ts";
import { isApple } from "./foods.ts";
import { type BattlesnakeOptions, parseSnakeOptions, resolve, type SnakeOptions } from "./options.ts";
import { withoutPosition } from "./position.ts";
import { BATTLESNAKE, PRESET_NAMES } from "./presets.ts";
import { RULE_ROWS } from "./rules.ts";
import { pushPoints, type Settings, type Setup, toSetup } from "./setup.ts";

/** Only these games have it, so that a release without the preset reports their replays as newer. */
export const BATTLESNAKE_RULES_VERSION = 2;

const MOST = LIMITS.battlesnake;
const SHARED_RULES: readonly string[] = ["width", "height", "wrap", "tickMs", "fastestTickMs", "food"];
const OTHER_RULES = [...RULE_ROWS.map(([name]) => name), "mode", "level", "pieces"] as const;

const point = v.object({ x: v.number("a whole number"), y: v.number("a whole number") }, "an object with x, y");
const ownSchema = fields({
  minimumFood: v.optional(whole(0, MOST.points)),
  foodSpawnChance: v.optional(whole(0, 100), 15),
  hazards: v.optional(listOf(point, 0, MOST.points), []),
  hazardDamage: v.optional(whole(-MOST.hazardDamage, MOST.hazardDamage), 14),
  solo: v.optional(flag, false),
});

export function isBattlesnake(options: { readonly preset?: unknown }): boolean {
  return typeName(options) === "Object" && options.preset === BATTLESNAKE;
}

function refuseOtherRules(options: SnakeOptions): void {
  const refuse = (name: string): never => {
    throw new OuroError(`${name} cannot go with the preset ${BATTLESNAKE}`);
  };
  for (const name of OTHER_RULES) {
    const value = options[name];
    if (!SHARED_RULES.includes(name) && (Array.isArray(value) ? value.length > 0 : value)) refuse(name);
  }
  const special = typeof options.food === "object" && options.food.find((food) => !isApple(food));
  if (special) refuse(`food of the kind ${special.kind}`);
}

/** A board without fixed starts has one on every other cell, but for its centre. */
function countStarts(width: number, height: number): number {
  const isCentreAmong = (Math.floor((width - 1) / 2) + Math.floor((height - 1) / 2)) % 2 === 0;
  return Math.min(MOST.placedSnakes, Math.ceil((width * height) / 2) - Number(isCentreAmong));
}

function checkBoard(options: SnakeOptions): void {
  const { snakes = 1, food } = options;
  const { width, height } = resolve(options);
  checkWhole("width", width, LIMITS.snake.leastSide, MOST.side);
  checkWhole("height", height, LIMITS.snake.leastSide, MOST.side);
  if (typeof snakes === "number") {
    checkWhole(`snakes on a ${width}×${height} board`, snakes, 1, countStarts(width, height));
    if (typeof food === "object") throw mustBe("food", "a count, unless snakes lists the starts", food);
    return;
  }
  if (snakes.length > MOST.snakes) throw mustBe("snakes", `a list of 1 to ${MOST.snakes}`, snakes);
  for (const [index, { body, length = body.length }] of snakes.entries()) {
    checkWhole(`snakes[${index}].length`, length, 0, MOST.points);
  }
}

function withoutHealth(start: unknown): unknown {
  if (typeName(start) !== "Object") return start;
  const { health: _, ...rest } = start as Record<string, unknown>;
  return rest;
}

/** The result has every option of `BattlesnakeOptions`, a health in each start, and no `position`. */
export function parseBattlesnake(given: object): SnakeOptions {
  const { preset, minimumFood, foodSpawnChance, hazards, hazardDamage, solo, snakes, ...rest } = given as SnakeOptions;
  const own = parseOptions(ownSchema, { minimumFood, foodSpawnChance, hazards, hazardDamage, solo });
  const starts = Array.isArray(snakes) && snakes.length <= MOST.snakes ? snakes : undefined;
  const shared = parseSnakeOptions(withoutUndefined({ ...rest, snakes: starts?.map(withoutHealth) ?? snakes }));
  const count = typeof shared.food === "number" ? checkWhole("food", shared.food, 0, MOST.points) : undefined;
  const least = own.minimumFood ?? count ?? 1;
  if ((count ?? least) !== least) throw mustBe("food", `minimumFood's ${least}, or left out`, count);
  if (own.solo && shared.wrap) throw new OuroError("solo cannot go with wrap");
  const board = withoutPosition(shared.position === undefined ? shared : { ...shared, food: undefined });
  refuseOtherRules(board);
  const options = { ...board, ...own, preset, minimumFood: least, food: board.food ?? least };
  checkBoard(options);
  if (typeof options.snakes !== "object") return options;
  const healthOf = (index: number): number =>
    checkWhole(`snakes[${index}].health`, starts?.[index].health ?? FULL_HEALTH, 1, FULL_HEALTH);
  return { ...options, snakes: options.snakes.map((start, index) => ({ ...start, health: healthOf(index) })) };
}

const presetSchema = v.object({ preset: v.optional(oneOf([...PRESET_NAMES, BATTLESNAKE])) });

/** Checks options under any preset. The result has no `position`. */
export function parseAnyPreset(options: SnakeOptions): SnakeOptions {
  if (isBattlesnake(options)) return parseBattlesnake(options);
  // The error of `parseSnakeOptions` lists only the presets that the page offers.
  if (typeName(options) === "Object") parseOptions(presetSchema, { preset: options.preset });
  return withoutPosition(parseSnakeOptions(options));
}

function ownOptions(options: SnakeOptions): Required<BattlesnakeOptions> {
  const { minimumFood, foodSpawnChance, hazards, hazardDamage, solo } = options as Required<BattlesnakeOptions>;
  return { minimumFood, foodSpawnChance, hazards, hazardDamage, solo };
}

function healthsOf({ snakes = 1 }: SnakeOptions): number[] {
  if (typeof snakes === "number") return new Array(snakes).fill(FULL_HEALTH);
  return snakes.map(({ health = FULL_HEALTH }) => health);
}

/** The options come from `parseBattlesnake`. */
export function toBattlesnakeSetup(options: SnakeOptions): Setup {
  const { settings, words } = toSetup(options);
  const own = ownOptions(options);
  const healths = healthsOf(options);
  const hazards: number[] = [];
  pushPoints(hazards, "hazards", own.hazards, own.hazards.length, settings.rules);
  words[SetupWord.battlesnake] = 1;
  words[SetupWord.solo] = Number(own.solo);
  words[SetupWord.foodCount] = own.minimumFood;
  words[SetupWord.foodSpawnChance] = own.foodSpawnChance;
  words[SetupWord.hazardDamage] = own.hazardDamage;
  words[SetupWord.listedHazards] = hazards.length;
  hazards.sort((a, b) => a - b);
  const readOptions: Settings["readOptions"] = (setup) => {
    const { snakes, ...shared } = settings.readOptions(setup);
    const starts = typeof snakes === "object" && snakes.map((start, index) => ({ ...start, health: healths[index] }));
    return { ...shared, snakes: starts || snakes, ...own };
  };
  return { settings: { ...settings, hasHealth: true, readOptions }, words: words.concat(hazards, healths) };
}

/** The limits of the preset keep what is added here far below a replay's. */
export function encodeBattlesnake(options: SnakeOptions): Encoding {
  const encoding = encode(options);
  const own = ownOptions(options);
  const healths = typeof options.snakes === "object" && writeList(healthsOf(options), writeNumber);
  const added = writeFields({ ...own, hazards: writeList(own.hazards, writePoint), healths });
  return { ...encoding, rulesVersion: BATTLESNAKE_RULES_VERSION, options: encoding.options + added };
}
