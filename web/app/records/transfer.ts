// Export and import: everything that a player has, as one file.

import * as v from "valibot";
import { cutText } from "../../engine/checks.ts";
import { OuroError } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import { readReplay } from "../../engine/replay/read.ts";
import { looksMisread, readText } from "../../engine/text.ts";
import { bindings } from "../input/bindings.ts";
import { languageChoice } from "../language/choice.ts";
import { text } from "../language/index.ts";
import { playerName } from "../online/storage.ts";
import { shooterSettings } from "../shooter/settings.ts";
import { inSlices } from "../slices.ts";
import { progress } from "../snake/campaign/progress.ts";
import { myLevels, savedDraft } from "../snake/my-levels.ts";
import { snakeSettings } from "../snake/settings.ts";
import { type Fault, isBackupKey, PREFIX, parseJson, unwrap } from "../storage/format.ts";
import { bests, unfinishedFaults } from "../storage/games.ts";
import { access, preferences } from "../storage/preferences.ts";
import { statistics } from "./archive.ts";
import { type BestGame, bestGame, bestGames, better, offerGame, RECORDS_VERSION, recordFaults } from "./best-games.ts";
import { isProven } from "./keys.ts";

/**
 * Every `Stored` of the page, in the file's order. A test fails if one is missing.
 * The draft comes after the levels, since an import may turn it into one of them.
 */
export const EXPORTED = [
  preferences,
  bindings,
  snakeSettings,
  shooterSettings,
  bests,
  progress,
  myLevels,
  savedDraft,
  statistics,
  access,
  languageChoice,
  playerName,
];

const FORMAT = "ouro-export";
const VERSION = 1;
const RECORDS = "records";
const LONGEST_QUOTED_KEY = 60;

const words = text.records.file;

export async function exportEverything(): Promise<string> {
  const records = { version: RECORDS_VERSION, data: Object.fromEntries(await bestGames()) };
  const data = { ...Object.fromEntries(EXPORTED.map((each) => [each.name, each.export()])), [RECORDS]: records };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, data }, null, 1)}\n`;
}

function checkSize(size: number): void {
  if (size > LIMITS.storage.importBytes) throw new OuroError(words.tooLarge(LIMITS.storage.importBytes / 2 ** 20));
}

function orRefuse<Found extends object>(part: string, found: Found | "newer" | "unreadable"): Found {
  if (typeof found === "string") throw new OuroError(found === "newer" ? words.newer : words.damaged(part));
  return found;
}

function partsOf(json: string): Record<string, unknown> {
  // Each value but the first follows one of three marks. The few in an export's strings are counted too.
  const pieces = (mark: string | RegExp): number => json.split(mark, LIMITS.storage.importValues + 1).length;
  if (pieces(/[{[,]/) > LIMITS.storage.importValues) throw new OuroError(words.foreign);
  const file = parseJson(json);
  if (file === undefined && looksMisread(json)) throw new OuroError(words.otherEncoding("UTF-8"));
  if (file === undefined && json.includes(`"${FORMAT}"`))
    throw new OuroError(pieces("{") > pieces("}") ? words.cutShort : words.broken);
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
  /** The keys of records that were left out, since their replays do not prove them. */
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
    if (best === game && !(await isProven(key, game))) unproven.push(cutText(key, LONGEST_QUOTED_KEY));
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
  if (Object.keys(parts).some((name) => !EXPORTED.some((each) => each.name === name))) throw new OuroError(words.newer);
  const steps = EXPORTED.filter(({ name }) => name in parts).map((each) =>
    orRefuse(each.name, each.prepareImport(parts[each.name])),
  );
  const games = records === undefined ? [] : await inSlices(readRecords(records));
  const written = steps.map((step) => step());
  const { stored, unproven } = await importRecords(games);
  return { stored: stored && written.every(Boolean), unproven, isGarbled: looksMisread(json) };
}

function namesBackedUp(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX) && isBackupKey(key))
      .map((key) => key.split(".")[1]);
  } catch {
    return [];
  }
}

/** What this browser holds that the page can neither show nor export: a sentence for each cause. */
export async function leftOut(): Promise<string[]> {
  const faults: (readonly [string, Fault | undefined])[] = [
    ...EXPORTED.map((each) => [each.name, each.fault()] as const),
    ...unfinishedFaults().map((fault) => ["game", fault] as const),
    ...(await recordFaults()).map((fault) => ["records", fault] as const),
    ...namesBackedUp().map((name) => [name, "unreadable"] as const),
  ];
  return (["newer", "unreadable"] as const).flatMap((cause) => {
    const names = new Set(
      faults.filter(([, fault]) => fault === cause).map(([name]) => text.records.leftOut.part(name)),
    );
    return names.size > 0 ? text.records.leftOut[cause](text.list([...names])) : [];
  });
}
