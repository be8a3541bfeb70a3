// What a record key means: its name on the page, and whether a replay is a game of its rules.

import { type AnyGame, GAMES as ENGINES } from "../../engine/games.ts";
import { OuroError } from "../../engine/index.ts";
import { Playback } from "../../engine/replay/playback.ts";
import { type Replay, readReplay } from "../../engine/replay/read.ts";
import { allDailyOptions, parseDailyKey, rulesOn } from "../daily/days.ts";
import type { RecordKeys, RecordName } from "../definition.ts";
import { GAMES, isGameName } from "../games.ts";
import { text } from "../language/index.ts";
import { inSlices } from "../slices.ts";
import type { Unfinished } from "../storage/games.ts";
import type { BestGame } from "./best-games.ts";

function recordsOf(key: string): RecordKeys<object> | undefined {
  const [game] = key.split("/");
  return isGameName(game) ? GAMES[game].records : undefined;
}

/** The headings of the records page, in order. */
export function groups(): string[] {
  return [...Object.values(GAMES).flatMap(({ records }) => records.groups()), text.daily.title, text.records.other];
}

function optionsIn(replay: string | undefined): object | undefined {
  try {
    return replay === undefined ? undefined : readReplay(replay).options;
  } catch (error) {
    return refusalAsFalse(error) || undefined;
  }
}

function knownName(key: string, replay?: string): RecordName | undefined {
  const daily = parseDailyKey(key);
  if (!daily) return recordsOf(key)?.name(key);
  const { game, day } = daily;
  const details = [text.daily.day(day), rulesOn(game, day, optionsIn(replay))];
  return { group: text.daily.title, title: text.daily.kinds[game], details, order: -Date.parse(day) };
}

/** A key that this release does not know is shown as it is. The record's replay tells a daily game's rules. */
export function nameOf(key: string, replay?: string): RecordName {
  return knownName(key, replay) ?? { group: text.records.other, title: key, details: [] };
}

/** The stored title is the last resort, since it is in the language that the game was played in. */
export function nameOfUnfinished(game: Unfinished): Pick<RecordName, "title" | "details"> {
  const [own] = Object.values(GAMES).flatMap(({ records }) => records.nameUnfinished?.(game) ?? []);
  return own ?? knownName(game.recordKey ?? "", game.replay) ?? { title: game.title, details: [] };
}

function refusalAsFalse(error: unknown): false {
  if (error instanceof OuroError) return false;
  throw error;
}

/** If `options` have no seed, any will do. */
function isPlayedWith(replay: Replay, options: object): boolean {
  const { create, encode } = ENGINES[replay.game];
  const { seed } = replay.options;
  let game: AnyGame | undefined;
  try {
    game = create({ seed, ...options });
    return game.seed === seed && encode(game.options).options === replay.encoding.options;
  } catch (error) {
    return refusalAsFalse(error);
  } finally {
    game?.dispose();
  }
}

export function isDailyOf(replay: Replay, day: string): boolean {
  return allDailyOptions(replay.game, day).some((options) => isPlayedWith(replay, options));
}

/** The key of a game that this release lacks sets no rules. */
async function fitsKey(key: string, replay: Replay): Promise<boolean> {
  const daily = parseDailyKey(key);
  if (daily) return daily.game === replay.game && isDailyOf(replay, daily.day);
  const records = recordsOf(key);
  if (!records) return true;
  if (records !== GAMES[replay.game].records) return false;
  return (await records.optionsFor(key, replay.options)).some((options) => isPlayedWith(replay, options));
}

/** Plays the replay, and checks its rules, hash and score. Where moves count, it also checks them and the win, and a time likewise. */
export async function isProven(key: string, game: BestGame): Promise<boolean> {
  let playback: Playback | undefined;
  try {
    const replay = readReplay(game.replay);
    const countsMoves = recordsOf(key)?.countsMoves?.(key);
    if (game.moves !== (countsMoves ? replay.ticks : undefined) || !(await fitsKey(key, replay))) return false;
    playback = new Playback(replay);
    await inSlices(playback.prepare());
    if (playback.finalScore !== game.score) return false;
    const timing = recordsOf(key)?.timeOf?.(key, replay);
    if (timing ? game.time !== ((await inSlices(timing)) ?? -1) : game.time !== undefined) return false;
    if (countsMoves) playback.seek(replay.ticks);
    return !countsMoves || playback.game.status === "won";
  } catch (error) {
    return refusalAsFalse(error);
  } finally {
    playback?.dispose();
  }
}
