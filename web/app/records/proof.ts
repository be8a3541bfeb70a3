// Whether a record's replay bears it out.

import { createSnake, OuroError, type PresetName, type SnakeOptions } from "../../engine/index.ts";
import { Playback } from "../../engine/replay/playback.ts";
import { type Replay, readReplay } from "../../engine/replay/read.ts";
import { PRESETS } from "../../engine/snake/presets.ts";
import { dayOfKey, shooterOf, snakeOf } from "../daily/days.ts";
import { arenaOptions } from "../snake/arena/options.ts";
import { CAMPAIGN } from "../snake/campaign/levels.ts";
import { variantOf } from "../snake/modes/rules.ts";
import type { BestGame } from "./best-games.ts";

const LEVEL = "snake/level/";

/** False also where the work refuses its input. */
function holds(work: () => boolean): boolean {
  try {
    return work();
  } catch (error) {
    if (error instanceof OuroError) return false;
    throw error;
  }
}

/** With no seed in `options`, any will do. So will any name of a level, which is in the player's language. */
function isSnakeOf(options: SnakeOptions, replay: Replay): boolean {
  if (replay.game !== "snake") return false;
  const level = options.level && { ...options.level, name: replay.options.level?.name ?? "" };
  const game = createSnake({ seed: replay.options.seed, ...options, level, record: true });
  try {
    const expected = readReplay(game.replay());
    return expected.options.seed === replay.options.seed && expected.script.options === replay.script.options;
  } finally {
    game.dispose();
  }
}

/** A key ends with its mode and its switches, and does not say which of the two a lone part is. */
function isVariantOf(
  parts: readonly string[],
  replay: Replay,
  optionsWith: (rules: ReturnType<typeof variantOf>["rules"]) => SnakeOptions,
): boolean {
  const [first = "", second = ""] = parts;
  return [
    { mode: first, with: second },
    { mode: second, with: first },
  ].some((link) => holds(() => isSnakeOf(optionsWith(variantOf(link).rules), replay)));
}

function fitsSnake([kind = "", ...rest]: readonly string[], replay: Replay): boolean {
  if (kind === "arena") return isVariantOf(rest, replay, arenaOptions);
  if (kind === "level") {
    const entry = CAMPAIGN.find(({ id }) => id === rest[0]);
    return entry !== undefined && isSnakeOf({ level: entry.level, seed: entry.seed }, replay);
  }
  if (!Object.hasOwn(PRESETS, kind)) return false;
  const preset = kind as PresetName;
  const [size = "", pace = "", foods = "", ...variant] = rest;
  const [width, height, tickMs, food] = [...size.split("x"), pace, foods].map((part) => Number.parseInt(part, 10));
  const wrap = variant[0] === "wrap";
  const board = { preset, width, height, tickMs, food, wrap, border: PRESETS[preset].border && !wrap };
  return isVariantOf(variant.slice(Number(wrap)), replay, (rules) => ({ ...rules, ...board }));
}

function fitsShooter([mode, difficulty, from = "from1"]: readonly string[], replay: Replay): boolean {
  if (replay.game !== "shooter" || replay.options.mode !== mode) return false;
  return mode === "original" || (replay.options.difficulty === difficulty && `from${replay.options.stage}` === from);
}

/** Whether it is a game of the rules that the key names. A key that this release does not know names none. */
function fits(key: string, replay: Replay): boolean {
  const [game, ...rest] = key.split("/");
  const day = dayOfKey(key);
  if (day && rest[0] === "snake") return isSnakeOf(snakeOf(day), replay);
  if (day) {
    const { seed, mode = "", difficulty = "" } = shooterOf(day);
    return replay.options.seed === seed && fitsShooter([mode, difficulty], replay);
  }
  if (game === "snake") return fitsSnake(rest, replay);
  return game !== "shooter" || fitsShooter(rest, replay);
}

/** Plays the replay in slices, and checks its game, its hash, its score and, for a level, its win and moves. */
export function* isProven(key: string, { replay: replayText, score, moves }: BestGame): Generator<void, boolean> {
  let playback: Playback | undefined;
  try {
    const replay = readReplay(replayText);
    const isLevel = key.startsWith(LEVEL);
    if (moves !== (isLevel ? replay.ticks : undefined) || !fits(key, replay)) return false;
    playback = new Playback(replay);
    yield* playback.prepare();
    if (playback.finalScore !== score) return false;
    if (isLevel) playback.seek(replay.ticks);
    return !isLevel || playback.game.status === "won";
  } catch (error) {
    if (error instanceof OuroError) return false;
    throw error;
  } finally {
    playback?.dispose();
  }
}
