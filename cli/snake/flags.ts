// Snake's flags for `ouro run` and `ouro bench`, and how their values are read.

import { Option } from "commander";
import { alternatives } from "../../web/engine/checks.ts";
import { mustBe } from "../../web/engine/error.ts";
import {
  createSnake,
  type Level,
  OuroError,
  parseLevel,
  type SnakeGame,
  type SnakeOptions,
  type SnakeRules,
  type Strength,
} from "../../web/engine/index.ts";
import { checkFileSize } from "../../web/engine/level/source.ts";
import { LIMITS } from "../../web/engine/limits.ts";
import { STRENGTHS } from "../../web/engine/snake/bots.ts";
import { SPECIAL_KINDS } from "../../web/engine/snake/foods.ts";
import { BATTLESNAKE, PRESET_NAMES } from "../../web/engine/snake/presets.ts";
import { RULES, SIMPLE_SWITCHES } from "../../web/engine/snake/rules.ts";
import { movesInText } from "../../web/engine/snake/spelling.ts";
import { withFile } from "../files.ts";
import { COMMAND_LIMITS } from "../limits.ts";
import { numberOrText, wholeOption } from "../options.ts";
import { warn } from "../output.ts";
import { type CommandRun, checkTotal } from "../play.ts";
import { battlesnakeFlags, checkBattlesnakeFlags } from "./battlesnake-flags.ts";

/** Reads a file, or standard input for `-`, and prints the reader's warnings on standard error. */
export function readLevelFile(file: string): Promise<Level> {
  return withFile(file, checkFileSize, (bytes, name) => {
    const level = parseLevel(bytes);
    for (const { line, column, message } of level.warnings) {
      warn(`${name}: ${line === undefined ? "" : `line ${line}, column ${column}: `}${message}`);
    }
    return level;
  });
}

function parseMoves(text: string): CommandRun[] {
  const runs = Array.from(movesInText("--moves", text), ([command, ticks]) => ({ command, ticks }));
  return checkTotal("--moves", runs);
}

/** `createSnake` holds the number to its limits, some of which depend on the board. */
function countOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => {
    const count = numberOrText(text);
    if (typeof count === "string") throw mustBe(`--${option.name()}`, "a whole number", text);
    return count;
  });
}

function parseSpecials(text: string): SnakeRules["specials"] {
  const words = text.toLowerCase().split(/[\s,]+/);
  if (words.length === 1 && (words[0] === "all" || words[0] === "none")) return words[0] === "all";
  return words.map((word) => {
    const kind = SPECIAL_KINDS.find((name) => name === word);
    if (!kind) throw mustBe("--specials", `"all", "none" or a list of ${alternatives(SPECIAL_KINDS)}`, word);
    return kind;
  });
}

/** Foods, switches and the goal. Each switch has a `--no-` form, to take it out of a mode or a level. */
function ruleOptions(): Option[] {
  const switches = SIMPLE_SWITCHES.map((name) => {
    const { unit, help = "" } = RULES[name];
    return unit ? countOption(`--${name} [${unit}]`, help) : new Option(`--${name}`, help);
  });
  return [
    new Option("--specials [kinds]", `all, none, or some of ${SPECIAL_KINDS.join(",")}`).argParser(parseSpecials),
    ...switches,
    ...switches.map((option) => new Option(`--no-${option.name()}`).hideHelp()),
    countOption("--goal <score>", "the game is won at this score"),
  ];
}

function parseStrength(text: string): Strength {
  const strength = STRENGTHS.find((name) => name === text);
  if (!strength) throw mustBe("--bots", alternatives(STRENGTHS), text);
  return strength;
}

/** The flags that are options of the game. */
export function gameFlags(): Option[] {
  return [
    new Option("--preset <name>", `${[...PRESET_NAMES, BATTLESNAKE].join(", ")} (default: standard)`),
    new Option("--level <file>", "a level to play, or - for standard input"),
    wholeOption("--width", LIMITS.snake.leastSide, LIMITS.snake.side, "the board's width"),
    wholeOption("--height", LIMITS.snake.leastSide, LIMITS.snake.side, "the board's height"),
    new Option("--border", "a ring of walls, which box and neon have"),
    new Option("--no-border", "no ring of walls, so that --wrap can work"),
    wholeOption("--food", 0, LIMITS.snake.cells, "how many lie on the board at once"),
    ...ruleOptions(),
    wholeOption("--snakes", 1, LIMITS.snake.snakes, "how many share the board"),
    new Option("--arena", "the dead turn into food and come back"),
  ];
}

/** Those that are not listed here are options of the game as they stand. */
export interface GameFlags {
  readonly preset?: SnakeOptions["preset"];
  readonly level?: string;
  readonly wrap?: boolean;
}

/** `adapt` may change the options once the level is read. */
export async function gameFrom(
  { level: file, ...rest }: GameFlags,
  adapt: (options: SnakeOptions) => SnakeOptions = (options) => options,
): Promise<{ options: SnakeOptions; game: SnakeGame }> {
  checkBattlesnakeFlags(rest);
  const options = adapt({ ...rest, level: file === undefined ? undefined : await readLevelFile(file) });
  const game = createSnake(options);
  if (rest.wrap && game.options.border) {
    throw new OuroError("--wrap does nothing inside a ring of walls; use --no-border");
  }
  return { options, game };
}

export function snakeFlags(): Option[] {
  const { games, threads } = COMMAND_LIMITS.run;
  const botsHelp = `${STRENGTHS.join(", ")}: steer every snake, or with --moves all but the first`;
  return [
    ...gameFlags(),
    ...battlesnakeFlags(),
    new Option("--moves <moves>", 'one move for each tick, such as "r3 u2 l"').argParser(parseMoves),
    new Option("--bots <strength>", botsHelp).argParser(parseStrength),
    new Option("--autopilot", "let the autopilot play").conflicts(["moves", "bots"]),
    wholeOption("--games", 1, games, "print the autopilot's statistics over this many seeds").conflicts("save"),
    wholeOption("--threads", 1, threads, "the threads for --games, by default one for each core"),
  ];
}
