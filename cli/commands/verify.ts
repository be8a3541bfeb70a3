import type { Command } from "commander";
import type { GameKind, GameState } from "../../web/engine/game.ts";
import { GAMES } from "../../web/engine/games.ts";
import { readFields } from "../../web/engine/replay/format.ts";
import { HighScore, playToEnd } from "../../web/engine/replay/play.ts";
import { checkReplaySize, readReplay } from "../../web/engine/replay/read.ts";
import { withFile } from "../files.ts";
import { figureLines, printResult } from "../output.ts";
import type { ShownOptions } from "../play.ts";
import { RUNNERS } from "./run.ts";

const NOTES = `
The score is what the replay's commands earn when they are played again. The
exit code is 1 if the replay is cut short, altered, newer, too large or not a
replay, and the message says which.

Examples:
  ouro run --seed 7 --moves "r3 u2 l" --save game.txt
  ouro verify game.txt
  ouro verify - --json < game.txt`;

/** What `--json` prints. Every key is always there. */
interface Verdict extends Pick<GameState, "status" | "tick" | "score" | "seed" | "hash"> {
  readonly game: GameKind;
  /** What counts for a record in a game where a continue or a death takes `score` away. */
  readonly highScore: number | null;
  /** A score means little without them. */
  readonly options: ShownOptions;
}

function valueIn(text: string): ShownOptions[string] {
  return text === "true" || Number(text) || text;
}

function verify(bytes: Uint8Array): Verdict {
  const replay = readReplay(bytes);
  const high = new HighScore(replay);
  const game = playToEnd(replay, high);
  const { status, tick, score, seed } = game;
  const highScore = GAMES[replay.game].losesScore(replay.options) ? high.of(game) : null;
  const texts = Object.entries(readFields(replay.encoding.options));
  const fields = Object.fromEntries(texts.flatMap(([name, text]) => (text ? [[name, valueIn(text)]] : [])));
  const options = RUNNERS[replay.game].showOptions?.(fields, replay.options) ?? fields;
  return { game: replay.game, status, tick, score, highScore, seed, hash: replay.hash, options };
}

function describeVerdict({ game, status, tick, score, highScore, seed, hash, options }: Verdict): string[] {
  const rules = Object.entries(options).map(([name, value]) => (value === true ? name : `${name} ${value}`));
  const high = highScore !== null && highScore !== score && { highest: highScore };
  const figures = { game, options: rules.join(", "), status, tick, score, ...high, seed, hash };
  const caveat = RUNNERS[game].caveat?.(options);
  return [caveat ? `The replay holds. ${caveat}` : "The replay holds.", "", ...figureLines(figures)];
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
