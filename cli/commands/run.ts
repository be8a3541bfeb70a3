import { type Command, Option } from "commander";
import { alternatives } from "../../web/engine/checks.ts";
import { mustBe, OuroError } from "../../web/engine/error.ts";
import type { GameKind } from "../../web/engine/game.ts";
import { GAMES, isGameKind } from "../../web/engine/games.ts";
import { LIMITS } from "../../web/engine/limits.ts";
import { checkSavable, saveFile } from "../files.ts";
import { COMMAND_LIMITS } from "../limits.ts";
import { wholeOption } from "../options.ts";
import { DEFAULT_TICKS, type RunFlags, type Runner } from "../play.ts";
import { shooterRunner } from "../shooter/runner.ts";
import { snakeRunner } from "../snake/runner.ts";

/** The first is the default. */
export const RUNNERS: Readonly<Record<GameKind, Runner>> = { snake: snakeRunner, shooter: shooterRunner };
const KINDS = Object.keys(RUNNERS) as GameKind[];

interface Flags extends Omit<RunFlags, "record"> {
  readonly game: string;
  readonly save?: string;
  readonly force?: boolean;
}

const NOTES = `
Moves are the letters u, r, d, l and . (keep the heading), or the words up,
right, down, left and none, in any case. Buttons are up, down, left, right,
fire, bomb and focus, joined by +, or none. A count may follow each, and commas
or spaces may part them.

A switch that a mode or a level sets is turned off by --no-wrap, --no-walls and
so on. --shields cannot go with --flying, nor --trail with --statues.

The board shows a key as (, its chest as ), a crate as &, a mark as _, and a
stone as | or, once cracked, as :.

The run stops when the game ends or at --ticks; past its moves the snake keeps
its heading, and past its buttons the ship holds none. Without --ticks it stops
after the last of them, or, with none given, at tick ${DEFAULT_TICKS}. The autopilot goes
on to the square of the number of cells, if that is more, but never past
${COMMAND_LIMITS.run.ticks}.

Examples:
  ouro run --seed 7 --moves "r3 u2 l"
  ouro run --preset classic --wrap --ticks 1000 --json
  ouro run --level cave.txt --specials gold,ghost --goal 20
  ouro run --snakes 4 --bots hard --mode feast
  ouro run --crates --tunnels --bots hard --ticks 200
  ouro run --autopilot --preset classic --games 100
  ouro run --game shooter --mode original --buttons "left+fire30 fire600"`;

async function run({ game, save, force = false, ...flags }: Flags): Promise<void> {
  if (!isGameKind(game)) throw mustBe("--game", alternatives(KINDS), game);
  for (const kind of KINDS) {
    const stray = kind !== game && RUNNERS[kind].flags().find((flag) => flag.attributeName() in flags);
    if (stray) throw new OuroError(`${stray.long} is an option of --game ${kind}, not of ${game}`);
  }
  const owner = KINDS.find((kind) => GAMES[kind].modes.includes(flags.mode ?? "")) ?? game;
  if (owner !== game) throw new OuroError(`--mode ${flags.mode} is a mode of --game ${owner}, not of ${game}`);
  if (save !== undefined) await checkSavable("--save", save, force);
  else if (force) throw new OuroError("--force goes with --save");
  const replay = await RUNNERS[game].run({ ...flags, record: save !== undefined });
  if (save !== undefined && replay) await saveFile(save, replay, force);
}

export function addRun(program: Command): void {
  const command = program
    .command("run")
    .description("play a game without a screen, and print the result")
    .addOption(new Option("--game <name>", KINDS.join(", ")).default(KINDS[0], KINDS[0]))
    .option("--mode <name>", KINDS.map((kind) => RUNNERS[kind].modeHelp).join("; "))
    .addOption(wholeOption("--seed", 0, LIMITS.seed, "the seed, random when left out"))
    .addOption(wholeOption("--ticks", 0, COMMAND_LIMITS.run.ticks, "stop at this tick"))
    .option("--json", "print the result as one line of JSON")
    .option("--save <file>", "write the replay to a new file")
    .option("--force", "let --save replace a file")
    .addHelpText("after", NOTES)
    .action(run);
  for (const { heading, flags } of Object.values(RUNNERS)) {
    for (const flag of flags()) command.addOption(flag.helpGroup(heading));
  }
}
