// What a game of Snake is called and what its rule is, from its options alone. Titles, cards and captions all ask here.

import type { SnakeGame, SnakeOptions } from "../../engine/index.ts";
import { resolve } from "../../engine/snake/options.ts";
import { BATTLESNAKE, isTwist, MODE_NAMES, MODES, type ModeName, type Twist } from "../../engine/snake/presets.ts";
import { RULE_ROWS, RULES, type Rule, type RuleValues, SWITCHES, type Switch } from "../../engine/snake/rules.ts";
import { isHuge } from "../../paint/snake/camera.ts";
import { isSame } from "../../paint/snake/directions.ts";
import { text } from "../language/index.ts";
import type { GameRule } from "../screens/local-stage.tsx";
import { DAILY_MIXES, dailyRules } from "./daily.ts";
import { loneTwist } from "./modes/rules.ts";
import { foodScale } from "./settings.ts";

interface Description extends GameRule {
  /** The switches that are on and that the name does not stand for, in words. */
  readonly switches: readonly string[];
}

/** The same for equal values, and 0 for off. */
function wordOf(rules: RuleValues, name: keyof RuleValues): number {
  return (RULES[name] as Rule).toWord(rules[name]);
}

function hasRivals({ snakes = 1 }: SnakeOptions): boolean {
  return (typeof snakes === "number" ? snakes : snakes.length) > 1;
}

function isDaily(rules: RuleValues): boolean {
  return DAILY_MIXES.map((mix) => resolve(dailyRules(mix))).some((daily) =>
    RULE_ROWS.every(([name]) => wordOf(daily, name) === wordOf(rules, name)),
  );
}

/** Box starts again after a crash. A game that can end in another way has a result to show. */
export function restartsItself({ preset, sprint, peaceful }: SnakeOptions): boolean {
  return preset === "box" && !sprint && !peaceful;
}

function hasSwitchesOf(mode: ModeName, rules: RuleValues): boolean {
  const own = resolve({ mode, width: rules.width, height: rules.height });
  return SWITCHES.every((name) => !MODES[mode][name] || wordOf(own, name) === wordOf(rules, name));
}

/** The mode of a game that names none, as in many replays. Settings may have added foods and wrapping to it. */
function recogniseMode(rules: RuleValues, on: readonly Switch[]): ModeName | undefined {
  return MODE_NAMES.find(
    (mode) =>
      hasSwitchesOf(mode, rules) &&
      rules.food >= (MODES[mode].food ?? 0) &&
      on.every((name) => name === "wrap" || MODES[mode][name]),
  );
}

/** What sets a game apart before any mode does. */
function kindOf(options: SnakeOptions, rules: RuleValues, canRestart: boolean): Partial<GameRule> {
  const { level, preset = "standard" } = options;
  const words = text.snake.rules;
  const levelName = level && (level.name || text.levelPlay.unnamed);
  if (preset === BATTLESNAKE) return { name: text.snake.battlesnake.name, line: text.snake.battlesnake.line };
  if (rules.arena) return { name: text.rivals.arena, line: words.arena };
  if (hasRivals(options)) return { name: levelName ?? text.rivals.title, line: words.round };
  if (level) return { name: levelName };
  if (preset === "box" && !(canRestart && restartsItself({ preset, ...rules })))
    return { name: text.snake.presets.box };
  if (preset !== "standard") return { name: text.snake.presets[preset], line: words[preset] };
  if (isDaily(rules)) return { name: text.daily.kinds.snake };
  return isHuge(rules) ? { name: text.snake.hugeBoard } : {};
}

function joined(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function describeTwist(twist: Twist): GameRule {
  return { name: text.snakeModes.switches[twist], line: text.snakeModes.twists[twist] };
}

/** `canRestart` is false on a screen where Box ends like any other game. */
export function describeSnake(options: SnakeOptions, canRestart = true): Description {
  const rules = resolve(options);
  const words = text.snakeModes;
  const kind = kindOf(options, rules, canRestart);
  // Every round has a time limit, so it tells nothing there.
  const on = SWITCHES.filter((name) => wordOf(rules, name) !== 0 && !(name === "sprint" && hasRivals(options)));
  const hasOwnName = options.level !== undefined || options.preset === BATTLESNAKE || isDaily(rules);
  const mode = options.mode ?? (hasOwnName ? undefined : recogniseMode(rules, on));
  // Settings may have added wrapping to a twist.
  const chosen = on.filter((name) => name !== "wrap");
  const twist = hasOwnName ? undefined : loneTwist(mode, chosen);
  // Once a setting has changed one of a mode's rules, its caption may be false, and its switches speak for it.
  const food = mode && MODES[mode].food;
  // So too if it promises foods, which do not score in a trail.
  const keepsFoods = !food || (!rules.trail && rules.food === food * foodScale(rules));
  const isIntact = mode && hasSwitchesOf(mode, rules) && keepsFoods;
  const rest = on.filter((name) => name !== twist && !(isIntact && MODES[mode][name]));
  const more = rest.filter(isTwist).map(describeTwist);
  const plainName = chosen.length > 0 ? words.mixed : text.snake.presets.standard;
  const goal = rules.goal !== undefined && text.snake.rules.goal(rules.goal);
  const hazards = options.hazards?.length ? [text.snake.battlesnake.hazards(options.hazardDamage ?? 0)] : [];
  const caption = twist ? words.twists[twist] : isIntact && words.captions[mode];
  const line = joined([kind.line, goal, caption, ...rest.map((name) => !isTwist(name) && words.switches[name])]);
  return {
    name: joined([kind.name, twist ? words.switches[twist] : mode && words.names[mode]]) || plainName,
    line: line || (more.length > 0 ? "" : text.snake.rules.standard),
    more,
    switches: [...rest.map((name) => words.switches[name]), ...hazards],
  };
}

/** How a snake died, if it is dead. Just after its death, a wall that is one of a twist's pieces is named. */
export function describeDeath(game: SnakeGame, snake: number): string | undefined {
  const { cause } = game.snakes[snake];
  const at = cause === "wall" && game.events().find((event) => event.type === "died" && event.snake === snake);
  if (at) {
    const piece = game.pieces().find((each) => isSame(each, at));
    if (piece && piece.kind !== "mark") return text.snakeModes.hits[piece.kind];
    if (game.options.shields && game.food().some((each) => isSame(each, at))) return text.snakeModes.hits.shield;
  }
  return cause && text.snake.causes[cause];
}
