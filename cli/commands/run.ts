import { type Command, Option } from "commander";
import { STAGE_COUNT } from "../../assembly/shooter/layout.ts";
import { alternatives, LARGEST_SEED } from "../../web/engine/checks.ts";
import { mustBe } from "../../web/engine/error.ts";
import {
  createBots,
  createShooter,
  createSnake,
  OuroError,
  type ShooterOptions,
  type SnakeOptions,
  type Strength,
} from "../../web/engine/index.ts";
import { DIFFICULTIES, MODES } from "../../web/engine/shooter/names.ts";
import { STRENGTHS } from "../../web/engine/snake/bots.ts";
import { LARGEST_SIDE, LEAST_SIDE, MOST_CELLS, MOST_SNAKES } from "../../web/engine/snake/limits.ts";
import { parseSnakeOptions, resolve } from "../../web/engine/snake/options.ts";
import { MODE_NAMES, PRESET_NAMES } from "../../web/engine/snake/presets.ts";
import {
  describeStatistics,
  MOST_GAMES,
  MOST_THREADS,
  playByAutopilot,
  playSeries,
  usualLastTick,
} from "../autopilot.ts";
import { checkSavable, saveFile } from "../files.ts";
import { wholeOption } from "../options.ts";
import { printResult } from "../output.ts";
import { type CommandRun, lastRecordedTick, MOST_TICKS, totalTicks } from "../play.ts";
import { parseButtons, playButtons } from "../shooter/buttons.ts";
import { describeShooterResult, shooterResultOf } from "../shooter/result.ts";
import { readLevelFile } from "../snake/level-file.ts";
import { parseMoves, playMoves } from "../snake/moves.ts";
import { describeResult, resultOf } from "../snake/result.ts";
import { ruleOptions } from "../snake/rule-options.ts";

interface RunOptions extends Omit<SnakeOptions, "mode" | "level">, Omit<ShooterOptions, "mode"> {
  /** Each game checks its own names. */
  readonly mode?: string;
  readonly level?: string;
  readonly game: string;
  readonly moves?: CommandRun[];
  readonly bots?: Strength;
  readonly autopilot?: boolean;
  readonly games?: number;
  readonly threads?: number;
  readonly buttons?: CommandRun[];
  readonly ticks?: number;
  readonly json?: boolean;
  readonly save?: string;
  readonly force?: boolean;
}

interface Runner {
  /** The heading of its options in the help. */
  readonly heading: string;
  readonly modes: readonly string[];
  options(): Option[];
  /** Prints the result, and returns the replay if the options say `record`. */
  run(options: Omit<RunOptions, "game" | "save" | "force">): string | undefined | Promise<string | undefined>;
}

/** Several times across the largest board: a snake that has gone straight for this long is circling for ever. */
const DEFAULT_TICKS = 100_000;

const NOTES = `
Moves are the letters u, r, d, l and . (keep the heading), or the words up,
right, down, left and none, in any case. Buttons are up, down, left, right,
fire, bomb and focus, joined by +, or none. A count may follow each, and commas
or spaces may part them.

A switch that a mode or a level sets is turned off by --no-wrap, --no-walls and
so on.

The run stops when the game ends or at --ticks; past its moves the snake keeps
its heading, and past its buttons the ship holds none. Without --ticks it stops
after the last of them, or, with none given, at tick ${DEFAULT_TICKS}. The autopilot goes
on to the square of the number of cells, if that is more, but never past
${MOST_TICKS}.

Examples:
  ouro run --seed 7 --moves "r3 u2 l"
  ouro run --preset classic --wrap --ticks 1000 --json
  ouro run --level cave.txt --specials gold,ghost --goal 20
  ouro run --snakes 4 --bots hard --mode feast
  ouro run --autopilot --preset classic --games 100
  ouro run --game shooter --mode original --buttons "left+fire30 fire600"`;

function parseStrength(text: string): Strength {
  const strength = STRENGTHS.find((name) => name === text);
  if (!strength) throw mustBe("--bots", alternatives(STRENGTHS), text);
  return strength;
}

const snake: Runner = {
  heading: "Snake:",
  modes: MODE_NAMES,
  options: () => [
    new Option("--preset <name>", `${PRESET_NAMES.join(", ")} (default: standard)`),
    new Option("--level <file>", "a level to play, or - for standard input"),
    wholeOption("--width", LEAST_SIDE, LARGEST_SIDE, "the board's width"),
    wholeOption("--height", LEAST_SIDE, LARGEST_SIDE, "the board's height"),
    new Option("--border", "a ring of walls, which box and neon have"),
    new Option("--no-border", "no ring of walls, so that --wrap can work"),
    wholeOption("--food", 0, MOST_CELLS, "how many lie on the board at once"),
    ...ruleOptions(),
    new Option("--moves <moves>", 'one move for each tick, such as "r3 u2 l"').argParser(parseMoves),
    wholeOption("--snakes", 1, MOST_SNAKES, "how many share the board"),
    new Option(
      "--bots <strength>",
      `${STRENGTHS.join(", ")}: steer every snake, or with --moves all but the first`,
    ).argParser(parseStrength),
    new Option("--arena", "the dead turn into food and come back"),
    new Option("--autopilot", "let the autopilot play").conflicts(["moves", "bots"]),
    wholeOption("--games", 1, MOST_GAMES, "print the autopilot's statistics over this many seeds").conflicts("save"),
    wholeOption("--threads", 1, MOST_THREADS, "the threads for --games, by default one for each core"),
  ],
  async run({
    moves,
    bots: strength,
    autopilot,
    games,
    threads,
    ticks,
    json = false,
    mode,
    level: file,
    ...rest
  }): Promise<string | undefined> {
    if (games !== undefined && !autopilot) throw new OuroError("--games needs --autopilot");
    if (threads !== undefined && games === undefined) throw new OuroError("--threads needs --autopilot and --games");
    const level = file === undefined ? undefined : await readLevelFile(file);
    const options = parseSnakeOptions({ ...rest, level, mode });
    const rules = resolve(options);
    if (options.wrap && rules.border)
      throw new OuroError("--wrap does nothing inside a ring of walls; use --no-border");
    if (games !== undefined) {
      printResult(await playSeries({ options, games, threads, lastTick: ticks }), json, describeStatistics);
      return undefined;
    }
    const game = createSnake(options);
    if (strength && moves && game.snakes.length === 1) {
      throw new OuroError("--moves steers the only snake, which leaves none for --bots; add --snakes");
    }
    const usual = autopilot ? usualLastTick(game) : DEFAULT_TICKS;
    const neverEnds = options.arena && !rules.goal && !rules.sprint;
    const lastTick = lastRecordedTick(game, ticks ?? (moves ? totalTicks(moves) : usual), neverEnds);
    const strengths = game.snakes.map((_, i) => (i === 0 && moves ? undefined : strength));
    const bots = strength && createBots(game, strengths, { seed: game.seed });
    if (autopilot) playByAutopilot(game, lastTick);
    else playMoves(game, moves ?? [], lastTick, bots);
    const replay = options.record ? game.replay() : undefined;
    printResult(resultOf(game), json, describeResult);
    return replay;
  },
};

const shooter: Runner = {
  heading: "The shooter:",
  modes: MODES,
  options: () => [
    new Option("--difficulty <name>", `${DIFFICULTIES.join(", ")} (default: normal)`),
    wholeOption("--stage", 1, STAGE_COUNT, "where a campaign starts"),
    new Option("--practice", "no life is ever lost"),
    new Option("--buttons <holds>", 'what is held in each tick, such as "left+fire30"').argParser(parseButtons),
  ],
  run({ buttons, ticks, json = false, mode, ...options }): string | undefined {
    const game = createShooter({ ...options, mode: mode as ShooterOptions["mode"] });
    const neverEnds = game.practice && game.mode !== "campaign";
    const lastTick = lastRecordedTick(game, ticks ?? (buttons ? totalTicks(buttons) : DEFAULT_TICKS), neverEnds);
    playButtons(game, buttons ?? [], lastTick);
    const replay = options.record ? game.replay() : undefined;
    printResult(shooterResultOf(game), json, describeShooterResult);
    return replay;
  },
};

const RUNNERS: ReadonlyMap<string, Runner> = new Map(Object.entries({ snake, shooter }));

async function run({ game, save, force = false, ...options }: RunOptions): Promise<void> {
  const chosen = RUNNERS.get(game);
  if (!chosen) throw mustBe("--game", alternatives([...RUNNERS.keys()]), game);
  for (const [name, other] of RUNNERS) {
    const stray = other !== chosen && other.options().find((option) => option.attributeName() in options);
    if (stray) throw new OuroError(`${stray.long} is an option of --game ${name}, not of ${game}`);
  }
  const owner = [...RUNNERS].find(([, { modes }]) => modes.includes(options.mode ?? ""))?.[0] ?? game;
  if (owner !== game) throw new OuroError(`--mode ${options.mode} is a mode of --game ${owner}, not of ${game}`);
  if (save !== undefined) await checkSavable(save, force);
  else if (force) throw new OuroError("--force goes with --save");
  const replay = await chosen.run({ ...options, record: save !== undefined });
  if (save !== undefined && replay) await saveFile(save, replay, force);
}

export function addRun(program: Command): void {
  const command = program
    .command("run")
    .description("play a game without a screen, and print the result")
    .addOption(new Option("--game <name>", [...RUNNERS.keys()].join(", ")).default("snake", "snake"))
    .option(
      "--mode <name>",
      `for Snake: ${MODE_NAMES.join(", ")}; for the shooter: ${MODES.join(", ")} (default: campaign)`,
    )
    .addOption(wholeOption("--seed", 0, LARGEST_SEED, "the seed, random when left out"))
    .addOption(wholeOption("--ticks", 0, MOST_TICKS, "stop at this tick"))
    .option("--json", "print the result as one line of JSON")
    .option("--save <file>", "write the replay to a new file")
    .option("--force", "let --save replace a file")
    .addHelpText("after", NOTES)
    .action(run);
  for (const { heading, options } of RUNNERS.values()) {
    for (const option of options()) command.addOption(option.helpGroup(heading));
  }
}
