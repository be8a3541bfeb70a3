// Everything that a player has, as one file.

import * as v from "valibot";
import { OuroError } from "../engine/index.ts";
import { readReplay } from "../engine/replay/read.ts";
import { readText } from "../engine/text.ts";
import { text } from "../language/index.ts";
import { inSlices } from "../shell/slices.ts";
import { bests } from "../shell/storage/bests.ts";
import { parseJson, unwrap } from "../shell/storage/envelope.ts";
import { preferences } from "../shell/storage/preferences.ts";
import { shooterSettings } from "../shooter/settings.ts";
import { progress } from "../snake/campaign/progress.ts";
import { savedDraft } from "../snake/editor/saved-draft.ts";
import { shelf } from "../snake/levels/shelf.ts";
import { snakeSettings } from "../snake/settings.ts";
import { bestGame, bestGames, offerGame, VERSION as RECORDS_VERSION } from "./best-games.ts";
import { statistics } from "./statistics.ts";

const MOST_MEBIBYTES = 128;
export const LARGEST_FILE = MOST_MEBIBYTES * 2 ** 20;

const FORMAT = "ouro-export";
const VERSION = 1;
const RECORDS = "records";
const LONGEST_QUOTED_KEY = 60;
/** The draft comes after the levels, since it may become one of them. */
export const CARRIED = [preferences, snakeSettings, shooterSettings, bests, progress, shelf, savedDraft, statistics];

const words = text.records.file;

/** Merges one part in, and tells whether it was stored. */
type Step = () => boolean | Promise<boolean>;

export async function exportEverything(): Promise<string> {
  const records = { version: RECORDS_VERSION, data: Object.fromEntries(await bestGames()) };
  const data = { ...Object.fromEntries(CARRIED.map((each) => [each.name, each.export()])), [RECORDS]: records };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, data }, null, 1)}\n`;
}

function checkSize(size: number): void {
  if (size > LARGEST_FILE) throw new OuroError(words.tooLarge(MOST_MEBIBYTES));
}

function isUnclosed(json: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < json.length; at++) {
    if (json[at] === "\\") at++;
    else if (json[at] === '"') quoted = !quoted;
    else if (!quoted) depth += Number(json[at] === "{") - Number(json[at] === "}");
  }
  return depth > 0;
}

function orRefuse<Found extends object>(part: string, found: Found | "newer" | "unreadable"): Found {
  if (typeof found === "string") throw new OuroError(found === "newer" ? words.newer : words.damaged(part));
  return found;
}

function partsOf(json: string): Record<string, unknown> {
  const file = parseJson(json);
  if (file === undefined && json.includes(`"${FORMAT}"`))
    throw new OuroError(isUnclosed(json) ? words.cutShort : words.broken);
  if (!v.is(v.object({ format: v.literal(FORMAT) }), file)) throw new OuroError(words.foreign);
  return orRefuse("data", unwrap(file, VERSION, v.record(v.string(), v.unknown()))).value;
}

function* recordSteps(part: unknown): Generator<void, Step[]> {
  const games = Object.entries(orRefuse(RECORDS, unwrap(part, RECORDS_VERSION, v.record(v.string(), bestGame))).value);
  for (const [key, { replay }] of games) {
    try {
      readReplay(replay);
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      throw new OuroError(words.badReplay(key.slice(0, LONGEST_QUOTED_KEY), error.message));
    }
    yield;
  }
  return games.map(
    ([key, game]) =>
      () =>
        offerGame(key, game),
  );
}

/** Checks the whole file before it changes anything, and throws an `OuroError` for a bad one. False if storage failed. */
export async function importEverything(file: Blob): Promise<boolean> {
  checkSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new OuroError(words.unreadable);
  });
  const { [RECORDS]: records, ...parts } = partsOf(readText(bytes, "an export", checkSize));
  if (Object.keys(parts).some((name) => !CARRIED.some((each) => each.name === name))) throw new OuroError(words.newer);
  const steps: Step[] = CARRIED.filter(({ name }) => name in parts).map((each) =>
    orRefuse(each.name, each.prepareImport(parts[each.name])),
  );
  if (records !== undefined) steps.push(...(await inSlices(recordSteps(records))));
  let stored = true;
  for (const step of steps) stored = (await step()) && stored;
  return stored;
}
