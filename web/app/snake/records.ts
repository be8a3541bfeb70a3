// Reads Snake's record keys: their names, and the rules that they stand for.

import { OuroError, type PresetName, type SnakeOptions, type SnakeRules } from "../../engine/index.ts";
import { isTwist, PRESETS } from "../../engine/snake/presets.ts";
import type { RecordKeys, RecordName } from "../definition.ts";
import { text, wordFor } from "../language/index.ts";
import { arenaOptions } from "./arena/options.ts";
import { LEVEL_ORDER } from "./campaign/progress.ts";
import { variantOf } from "./modes/rules.ts";
import { borderOf, levelKey, type Solo } from "./record-keys.ts";
import { foodScale, speedOf } from "./settings.ts";
import { MARKS, type Mark, parseSplitKey, timeAtEnd } from "./speedrun/stopwatch.ts";

function parseSolo(key: string): [Solo, variant: string[]] | undefined {
  const [, preset = "", size = "", pace = "", foods = "", ...variant] = key.split("/");
  if (!Object.hasOwn(PRESETS, preset)) return undefined;
  const [width, height] = size.split("x").map(Number);
  const [tickMs, food] = [Number.parseInt(pace, 10), Number.parseInt(foods, 10)];
  return [{ preset: preset as PresetName, width, height, tickMs, food, wrap: variant[0] === "wrap" }, variant];
}

function variantWords(parts: readonly string[]): string[] {
  const { names, switches } = text.snakeModes;
  return [...new Set(parts.flatMap((part) => part.split(",")))].map((name) => wordFor({ ...names, ...switches }, name));
}

function soloName({ preset, width, height, tickMs, food }: Solo, variant: readonly string[]): RecordName {
  const speed = speedOf(preset, tickMs);
  const mode = variant.find((part) => isTwist(part) || Object.hasOwn(text.snakeModes.names, part));
  const title = mode ? variantWords([mode])[0] : text.snake.presets[preset];
  const details = [
    mode && preset !== "standard" && text.snake.presets[preset],
    text.snake.size(width, height),
    speed !== "normal" && (speed ? text.snake.settings.speeds[speed] : text.records.pace(tickMs)),
    food > 0 && food !== foodScale({ width, height }) && text.records.foods(food),
    ...variantWords(variant.filter((part) => part !== mode)),
  ];
  return { group: text.records.snake, title, details: details.filter((each) => typeof each === "string") };
}

function levelName(order: number): RecordName | undefined {
  if (!LEVEL_ORDER[order]) return undefined;
  const title = text.levelPlay.numbered(order + 1, text.campaign.levels[LEVEL_ORDER[order].id].name);
  return { group: text.campaign.title, title, details: [], order };
}

function splitName(mark: Mark, rules: RecordName | undefined): RecordName | undefined {
  if (!rules) return undefined;
  const title = `${rules.title} · ${mark === "all" ? text.speedrun.allApples : text.speedrun.apples(mark)}`;
  return { group: text.speedrun.splits, title, details: rules.details, order: MARKS.indexOf(mark) };
}

/** A key does not say whether a lone part is a mode or a switch, so both readings count. */
function variantRules([first = "", second = ""]: readonly string[]): SnakeRules[] {
  return [
    { mode: first, with: second },
    { mode: second, with: first },
  ].flatMap((link) => {
    try {
      return variantOf(link).rules;
    } catch (error) {
      if (error instanceof OuroError) return [];
      throw error;
    }
  });
}

export const records: RecordKeys<SnakeOptions> = {
  groups: () => [text.records.snake, text.speedrun.splits, text.campaign.title],
  name(key) {
    const split = parseSplitKey(key);
    if (split) return splitName(split.mark, records.name(split.recordKey));
    const [, kind, ...rest] = key.split("/");
    if (kind === "arena") return { group: text.records.snake, title: text.rivals.arena, details: variantWords(rest) };
    if (kind === "level") return levelName(LEVEL_ORDER.findIndex(({ id }) => id === rest[0]));
    const solo = parseSolo(key);
    return solo && soloName(...solo);
  },
  nameUnfinished({ link }) {
    if (link.game === "rivals") return { title: text.rivals.title, details: [] };
    return link.game === "level" && link.level === undefined ? levelName(Number(link.campaign ?? 1) - 1) : undefined;
  },
  async optionsFor(key, played) {
    const split = parseSplitKey(key);
    if (split) return parseSolo(split.recordKey) ? records.optionsFor(split.recordKey, played) : [];
    const [, kind, ...rest] = key.split("/");
    if (kind === "arena") return variantRules(rest).map(arenaOptions);
    if (kind === "level") {
      const { CAMPAIGN } = await import("./campaign/levels.ts");
      // Any name will do, since a level is recorded under its name in the player's language.
      const name = played.level?.name ?? "";
      return CAMPAIGN.filter(({ id }) => id === rest[0]).map(({ level, seed }) => ({
        level: { ...level, name },
        seed,
      }));
    }
    const [solo, variant = []] = parseSolo(key) ?? [];
    if (!solo) return [];
    const border = borderOf(solo.preset, solo.wrap);
    // A replay may name its mode or only list its rules.
    const mode = played.mode && variant.includes(played.mode) ? played.mode : undefined;
    return variantRules(variant.slice(Number(solo.wrap))).map((rules) => ({ ...rules, ...solo, mode, border }));
  },
  countsMoves: (key) => key.startsWith(levelKey("")),
  timeOf(key, replay) {
    const split = parseSplitKey(key);
    return split && timeAtEnd(replay, split.mark);
  },
};
