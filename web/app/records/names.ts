// From a record's key to words for its rules.

import type { PresetName } from "../../engine/index.ts";
import { PRESETS } from "../../engine/snake/presets.ts";
import { dayOfKey, type Kind, mixName } from "../daily/days.ts";
import { text } from "../language/index.ts";
import { CAMPAIGN } from "../snake/campaign/levels.ts";
import { SPEED_NAMES, SPEEDS } from "../snake/settings.ts";
import { foodScale } from "../snake/sizes.ts";
import type { Unfinished } from "../storage/games.ts";

const words = text.records;

export function groups(): string[] {
  return [words.snake, text.campaign.title, text.shooter.title, text.daily.title, words.other];
}

export interface RecordName {
  readonly group: string;
  readonly title: string;
  /** How the rules differ from the usual ones. */
  readonly details: readonly string[];
  /** Its place in the group, if that is not by title. */
  readonly order?: number;
}

function wordFor(table: Readonly<Record<string, string>>, name: string): string {
  return Object.hasOwn(table, name) ? table[name] : name;
}

function variantWords(parts: readonly string[]): string[] {
  const { names, switches } = text.snakeModes;
  return [...new Set(parts.flatMap((part) => part.split(",")))].map((name) => wordFor({ ...names, ...switches }, name));
}

function soloName(preset: PresetName, [size = "", pace = "", foods = "", ...variant]: readonly string[]): RecordName {
  const usual = PRESETS[preset];
  const [width, height] = size.split("x").map(Number);
  const [tickMs, food] = [Number.parseInt(pace, 10), Number.parseInt(foods, 10)];
  const speed = SPEED_NAMES.find((name) => Math.round(usual.tickMs * SPEEDS[name]) === tickMs);
  const mode = variant.find((part) => Object.hasOwn(text.snakeModes.names, part));
  const title = mode ? wordFor(text.snakeModes.names, mode) : text.snake.presets[preset];
  const details = [
    mode && preset !== "standard" && text.snake.presets[preset],
    text.snake.size(width, height),
    speed !== "normal" && (speed ? text.snake.settings.speeds[speed] : words.pace(tickMs)),
    food !== foodScale({ width, height }) && words.foods(food),
    ...variantWords(variant.filter((part) => part !== mode)),
  ];
  return { group: words.snake, title, details: details.filter((each) => typeof each === "string") };
}

function snakeName([kind = "", ...rest]: readonly string[]): RecordName | undefined {
  if (kind === "arena") return { group: words.snake, title: text.rivals.arena, details: variantWords(rest) };
  if (Object.hasOwn(PRESETS, kind)) return soloName(kind as PresetName, rest);
  const order = CAMPAIGN.findIndex(({ id }) => kind === "level" && id === rest[0]);
  if (order < 0) return undefined;
  const title = text.levelPlay.numbered(order + 1, CAMPAIGN[order].level.name);
  return { group: text.campaign.title, title, details: [], order };
}

function shooterName([mode = "", ...rest]: readonly string[]): RecordName {
  const { title, modes, difficulties } = text.shooter;
  const details = rest.map((part) =>
    part.startsWith("from") ? words.fromStage(part.slice("from".length)) : wordFor(difficulties, part),
  );
  return { group: title, title: wordFor(modes, mode), details };
}

function dailyName(kind: Kind, day: string): RecordName {
  const details = [text.daily.day(day), mixName(kind, day)];
  return { group: text.daily.title, title: text.daily.kinds[kind], details, order: -Date.parse(day) };
}

/** A key that this release does not know is shown as it is. */
export function nameOf(key: string): RecordName {
  const [game, ...rest] = key.split("/");
  const day = dayOfKey(key);
  if (day) return dailyName(rest[0] as Kind, day);
  if (game === "shooter") return shooterName(rest);
  return (game === "snake" && snakeName(rest)) || { group: words.other, title: key, details: [] };
}

/** Its stored title is in the language of the day it was played, so that serves only where the rules give no name. */
export function nameOfUnfinished({ link, recordKey = "", title }: Unfinished): Pick<RecordName, "title" | "details"> {
  if (link.game === "rivals") return { title: text.rivals.title, details: [] };
  const level = link.game === "level" && link.level === undefined && CAMPAIGN[Number(link.campaign ?? 1) - 1];
  const name = nameOf(level ? `snake/level/${level.id}` : recordKey);
  if (name.group === words.other) return { title, details: [] };
  return name.group === text.shooter.title ? { title: name.group, details: [name.title, ...name.details] } : name;
}
