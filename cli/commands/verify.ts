import type { Command } from "commander";
import type { GameStatus } from "../../web/engine/index.ts";
import { HighScore, playToEnd } from "../../web/engine/replay/play.ts";
import { checkReplaySize, readReplay } from "../../web/engine/replay/read.ts";
import { withFile } from "../files.ts";
import { printResult } from "../output.ts";

const NOTES = `
The score is what the replay's commands earn when they are played again. The
exit code is 1 if the replay is cut short, altered, newer, too large or not a
replay, and the message says which.

Examples:
  ouro run --seed 7 --moves "r3 u2 l" --save game.txt
  ouro verify game.txt
  ouro verify - --json < game.txt`;

type Value = string | number | boolean;

/** What `--json` prints. Every key is always there. */
interface Verdict {
  readonly game: string;
  readonly status: GameStatus;
  readonly tick: number;
  readonly score: number;
  /** What counts for a record in the shooter and in an arena, where a continue or a death takes `score` away. */
  readonly highScore: number | null;
  readonly seed: number;
  readonly hash: string;
  /** A score means little without them. */
  readonly options: Readonly<Record<string, Value>>;
}

/** Lists are too long to print, and their packed form says nothing to a reader. */
const LISTS = /^(starts|foods|level[A-Z]\w*)$/;

function valueIn(text: string): Value {
  return text === "true" || Number(text) || text;
}

function verify(bytes: Uint8Array): Verdict {
  const replay = readReplay(bytes);
  const high = new HighScore(replay);
  const game = playToEnd(replay, high);
  const { status, tick, score, seed } = game;
  const highScore = "highScore" in game || high.needsEveryTick ? high.of(game) : null;
  const fields = replay.encoding.options.split(";").map((field) => field.split("="));
  const shown = fields.filter(([name]) => name && !LISTS.test(name));
  const options = Object.fromEntries(shown.map(([name, text]) => [name, valueIn(text)]));
  if ("snakes" in game) options.snakes = game.snakes.length;
  return { game: replay.game, status, tick, score, highScore, seed, hash: replay.hash, options };
}

function describeVerdict({ game, status, tick, score, highScore, seed, hash, options }: Verdict): string[] {
  const rules = Object.entries(options).map(([name, value]) => (value === true ? name : `${name} ${value}`));
  const high = highScore !== null && highScore !== score && { highest: highScore };
  const figures = { game, options: rules.join(", "), status, tick, score, ...high, seed, hash };
  const caveat = options.practice ? " It is a practice run, in which the ship is invulnerable." : "";
  return [
    `The replay holds.${caveat}`,
    "",
    ...Object.entries(figures).map(([name, value]) => `${name.padEnd(8)}${value}`),
  ];
}

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("play a replay, check it, and print its true score")
    .argument("<file>", "the replay, or - for standard input")
    .option("--json", "print the result as one line of JSON")
    .addHelpText("after", NOTES)
    .action(async (file: string, { json = false }: { json?: boolean }): Promise<void> => {
      printResult(await withFile(file, checkReplaySize, verify), json, describeVerdict);
    });
}
