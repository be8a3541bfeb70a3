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
import { feats } from "../snake/looks/earned.ts";
import { chosenLooks, playerColour } from "../snake/looks/worn.ts";
import { mix } from "../snake/modes/mix.ts";
import { myLevels, removedLevels, savedDraft } from "../snake/my-levels.ts";
import { snakeSettings } from "../snake/settings.ts";
import { EXPORT_FORMAT, type Fault, isBackupKey, PREFIX, parseJson, unwrap } from "../storage/format.ts";
import { bests, unfinishedFaults } from "../storage/games.ts";
import { access, preferences } from "../storage/preferences.ts";
import { allOrNothing } from "../storage/stored.ts";
import { statistics } from "./archive.ts";
import {
  type BestGame,
  bestGames,
  bestGamesByKey,
  better,
  importGames,
  RECORDS_VERSION,
  recordFaults,
} from "./best-games.ts";
import { isProven } from "./keys.ts";

/**
 * Every `Stored` of the page but the benchmark's, in the file's order. A test fails if one is missing.
 * The draft comes after the levels, since an import may turn it into one of them.
 */
export const EXPORTED = [
  preferences,
  bindings,
  snakeSettings,
  mix,
  shooterSettings,
  bests,
  progress,
  myLevels,
  removedLevels,
  savedDraft,
  statistics,
  access,
  languageChoice,
  playerName,
  playerColour,
  chosenLooks,
  feats,
];

const VERSION = 1;
const RECORDS = "records";
const LONGEST_QUOTED_KEY = 60;

const words = text.records.file;

export async function exportEverything(): Promise<string> {
  const records = { version: RECORDS_VERSION, data: Object.fromEntries(await bestGames()) };
  const data = { ...Object.fromEntries(EXPORTED.map((each) => [each.name, each.export()])), [RECORDS]: records };
  return `${JSON.stringify({ format: EXPORT_FORMAT, version: VERSION, data }, null, 1)}\n`;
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
  if (file === undefined && json.includes(`"${EXPORT_FORMAT}"`))
    throw new OuroError(pieces("{") > pieces("}") ? words.cutShort : words.broken);
  if (!v.is(v.object({ format: v.literal(EXPORT_FORMAT) }), file)) throw new OuroError(words.foreign);
  return orRefuse("data", unwrap(file, VERSION, v.record(v.string(), v.unknown()))).value;
}

function* readRecords(part: unknown): Generator<void, [string, BestGame][]> {
  const games = Object.entries(orRefuse(RECORDS, unwrap(part, RECORDS_VERSION, bestGamesByKey)).value);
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
  /** The keys of records that were left out, since their replays do not prove them. */
  readonly unproven: readonly string[];
  /** Some characters of its names were lost before it got here. */
  readonly isGarbled: boolean;
}

interface Checked {
  readonly proven: Map<string, BestGame>;
  readonly unproven: Map<string, BestGame>;
}

/** Only a record that would be kept is played. */
async function checkRecords(games: readonly [string, BestGame][], onProgress?: OnProgress): Promise<Checked> {
  const own = await bestGames();
  const checked: Checked = { proven: new Map(), unproven: new Map() };
  for (const [index, [key, game]] of games.entries()) {
    onProgress?.(index / games.length);
    if (better(own.get(key), game) === game)
      checked[(await isProven(key, game)) ? "proven" : "unproven"].set(key, game);
  }
  return checked;
}

/** The file's best scores, without those that its unproven records claim, and with those that the proven ones earned. */
function earnedBests(claimed: Record<string, number>, { proven, unproven }: Checked): Record<string, number> {
  const scores = new Map(Object.entries(claimed).filter(([key, score]) => unproven.get(key)?.score !== score));
  for (const [key, { score, moves, time }] of proven)
    if ((moves ?? time) === undefined && score > (scores.get(key) ?? 0)) scores.set(key, score);
  return Object.fromEntries(scores);
}

/** `share` is from 0 to 1. */
type OnProgress = (share: number) => void;

/** Stores all of the file or none of it. Throws an `OuroError` for a bad file, or one that storage does not take. */
export async function importEverything(file: Blob, onProgress?: OnProgress): Promise<Imported> {
  checkSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new OuroError(words.unreadable);
  });
  const json = readText(bytes, "an export", checkSize);
  const { [RECORDS]: records, [bests.name]: scores, ...parts } = partsOf(json);
  if (Object.keys(parts).some((name) => !EXPORTED.some((each) => each.name === name))) throw new OuroError(words.newer);
  const steps = EXPORTED.filter(({ name }) => name in parts).map((each) =>
    orRefuse(each.name, each.prepareImport(parts[each.name])),
  );
  const claimed = scores === undefined ? {} : orRefuse(bests.name, bests.read(scores)).value;
  const checked = await checkRecords(records === undefined ? [] : await inSlices(readRecords(records)), onProgress);
  const earned = earnedBests(claimed, checked);
  if (Object.keys(earned).length > 0) steps.push(() => bests.merge(earned));

  if (checked.proven.size > 0 && (await recordFaults()).includes("newer")) throw new OuroError(words.newerHere);
  const commit = (mark: () => boolean): boolean => allOrNothing(EXPORTED, [...steps, mark]);
  if (!(await importGames(Object.fromEntries(checked.proven), commit)))
    throw new OuroError(EXPORTED.some((each) => each.fault() === "newer") ? words.newerHere : words.notStored);
  const unproven = [...checked.unproven.keys()].map((key) => cutText(key, LONGEST_QUOTED_KEY));
  return { unproven, isGarbled: looksMisread(json) };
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
