// Everything that a player has, as one file.

import * as v from "valibot";
import { OuroError } from "../../engine/index.ts";
import { readReplay } from "../../engine/replay/read.ts";
import { cutText, looksMisread, readText } from "../../engine/text.ts";
import { text } from "../language/index.ts";
import { inSlices } from "../slices.ts";
import { parseJson, unwrap } from "../storage/format.ts";
import { type BestGame, bestGame, bestGames, better, offerGame, VERSION as RECORDS_VERSION } from "./best-games.ts";
import { CARRIED } from "./carried.ts";
import { isProven } from "./proof.ts";

const MOST_MEBIBYTES = 128;
export const LARGEST_FILE = MOST_MEBIBYTES * 2 ** 20;
/** More than a browser stores. Parsed, a value takes tens of times the bytes of its shortest text. */
const MOST_VALUES = 1_000_000;

const FORMAT = "ouro-export";
const VERSION = 1;
const RECORDS = "records";
const LONGEST_QUOTED_KEY = 60;

const words = text.records.file;

export async function exportEverything(): Promise<string> {
  const records = { version: RECORDS_VERSION, data: Object.fromEntries(await bestGames()) };
  const data = { ...Object.fromEntries(CARRIED.map((each) => [each.name, each.export()])), [RECORDS]: records };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, data }, null, 1)}\n`;
}

function checkSize(size: number): void {
  if (size > LARGEST_FILE) throw new OuroError(words.tooLarge(MOST_MEBIBYTES));
}

/** What can be told of JSON without parsing it. An empty list or object counts as two values. */
function survey(json: string): { values: number; isUnclosed: boolean } {
  let depth = 0;
  let values = 1;
  let quoted = false;
  for (let at = 0; at < json.length; at++) {
    const mark = json[at];
    if (mark === "\\") at++;
    else if (mark === '"') quoted = !quoted;
    else if (!quoted && mark > " ") {
      depth += Number(mark === "{") - Number(mark === "}");
      values += Number(mark === "{" || mark === "[" || mark === ",");
    }
  }
  return { values, isUnclosed: depth > 0 };
}

function orRefuse<Found extends object>(part: string, found: Found | "newer" | "unreadable"): Found {
  if (typeof found === "string") throw new OuroError(found === "newer" ? words.newer : words.damaged(part));
  return found;
}

function partsOf(json: string): Record<string, unknown> {
  const { values, isUnclosed } = survey(json);
  if (values > MOST_VALUES) throw new OuroError(words.foreign);
  const file = parseJson(json);
  if (file === undefined && looksMisread(json)) throw new OuroError(words.otherEncoding("UTF-8"));
  if (file === undefined && json.includes(`"${FORMAT}"`))
    throw new OuroError(isUnclosed ? words.cutShort : words.broken);
  if (!v.is(v.object({ format: v.literal(FORMAT) }), file)) throw new OuroError(words.foreign);
  return orRefuse("data", unwrap(file, VERSION, v.record(v.string(), v.unknown()))).value;
}

function* readRecords(part: unknown): Generator<void, [string, BestGame][]> {
  const games = Object.entries(orRefuse(RECORDS, unwrap(part, RECORDS_VERSION, v.record(v.string(), bestGame))).value);
  for (const [key, { replay }] of games) {
    try {
      readReplay(replay);
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      throw new OuroError(words.badReplay(cutText(key, LONGEST_QUOTED_KEY), error.message));
    }
    yield;
  }
  return games;
}

export interface Imported {
  /** False if storage failed. */
  readonly stored: boolean;
  /** The keys of records that were left out, since their replays do not bear them out. */
  readonly unproven: readonly string[];
  /** Some characters of its names were lost before it got here. */
  readonly isGarbled: boolean;
}

/** Only a record that would be kept is played. */
async function importRecords(games: readonly [string, BestGame][]): Promise<Omit<Imported, "isGarbled">> {
  const own = await bestGames();
  const unproven: string[] = [];
  let stored = true;
  for (const [key, game] of games) {
    const best = better(own.get(key), game);
    if (best === game && !(await inSlices(isProven(key, game)))) unproven.push(cutText(key, LONGEST_QUOTED_KEY));
    else stored = (await offerGame(key, best)) && stored;
  }
  return { stored, unproven };
}

/** Checks the whole file before it changes anything, and throws an `OuroError` for a bad one. */
export async function importEverything(file: Blob): Promise<Imported> {
  checkSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new OuroError(words.unreadable);
  });
  const json = readText(bytes, "an export", checkSize);
  const { [RECORDS]: records, ...parts } = partsOf(json);
  if (Object.keys(parts).some((name) => !CARRIED.some((each) => each.name === name))) throw new OuroError(words.newer);
  const steps = CARRIED.filter(({ name }) => name in parts).map((each) =>
    orRefuse(each.name, each.prepareImport(parts[each.name])),
  );
  const games = records === undefined ? [] : await inSlices(readRecords(records));
  const written = steps.map((step) => step());
  const { stored, unproven } = await importRecords(games);
  return { stored: stored && written.every(Boolean), unproven, isGarbled: looksMisread(json) };
}
