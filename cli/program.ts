import { Command } from "commander";
import { description, version } from "../package.json";
import { addBench } from "./commands/bench.ts";
import { addLevel } from "./commands/level.ts";
import { addLoad } from "./commands/load.ts";
import { addMatch } from "./commands/match.ts";
import { addRun } from "./commands/run.ts";
import { addServe } from "./commands/serve.ts";
import { addVerify } from "./commands/verify.ts";
import { addWatch } from "./commands/watch.ts";
import { checkFlags } from "./options.ts";
import { fail } from "./output.ts";

const PROGRAM_FLAGS = ["-h", "--help", "-V", "--version"];

/** Commander's own default subcommand would take a mistyped one for an argument to `serve`. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  const namesNone = first === undefined || (first.startsWith("-") && !PROGRAM_FLAGS.includes(first));
  return namesNone ? ["serve", ...args] : args;
}

/** `ouro help` is read as `--help`. With a word that is no subcommand, it fails as that word alone would. */
function withHelpAsFlag(args: string[], program: Command): string[] {
  const [first, name] = args;
  if (first !== "help") return args;
  if (name === undefined) return ["--help"];
  return program.commands.some((command) => command.name() === name) ? [name, "--help"] : [name];
}

const program = new Command("ouro")
  .description(`${description}. Without a command, it serves the game.`)
  .version(version)
  .helpCommand(false)
  .configureOutput({ outputError: (text) => fail(text.replace(/^error: /, "")) });
for (const add of [addServe, addRun, addMatch, addVerify, addWatch, addLevel, addBench, addLoad]) add(program);

export async function runCommand(given: string[]): Promise<void> {
  const args = withDefaultCommand(withHelpAsFlag(given, program));
  const command = program.commands.find((each) => each.name() === args[0]);
  if (command) checkFlags(command, args.slice(1));
  await program.parseAsync(args, { from: "user" });
}
