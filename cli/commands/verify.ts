import type { Command } from "commander";
import type { GameKind, GameState } from "../../web/engine/game.ts";
import { GAMES } from "../../web/engine/games.ts";
import { readFields } from "../../web/engine/replay/format.ts";
import { HighScore, playToEnd } from "../../web/engine/replay/play.ts";
import { checkReplaySize, readReplay } from "../../web/engine/replay/read.ts";
import { roundResultOf } from "../../web/engine/replay/result.ts";
import { withFile } from "../files.ts";
import { figureLines, printResult } from "../output.ts";
import type { ShownOptions } from "../play.ts";
import { RUNNERS } from "./run.ts";

const NOTES = `
The score is what the replay's commands earn when they are played again. With
several snakes it names the winner, or says that the game is a draw. The exit
code is 1 if the replay is cut short, altered, newer, too large or not a replay,
and the message says which.

Examples:
  ouro run --seed 7 --moves "r3 u2 l" --save game.txt
  ouro verify game.txt
  ouro verify - --json < game.txt`;

/** What `--json` prints. Every key is always there. */
interface Verdict extends Pick<GameState, "status" | "tick" | "score" | "seed" | "hash"> {
  readonly game: GameKind;
  /** What counts for a record in a game where a continue or a death takes `score` away. */
  readonly highScore: number | null;
  /** The winning snake's index, among several. */
  readonly winner: number | null;
  /** Whether a game of several snakes has ended with no winner. */
  readonly draw: boolean;
  /** Each of several snakes. The names are as the replay gives them, and prove nothing. */
  readonly snakes: readonly { readonly name: string | null; readonly score: number }[] | null;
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
  const round = roundResultOf(game);
  const snakes = round?.scores.map((score, snake) => ({ name: replay.players.at(snake)?.name || null, score })) ?? null;
  const result = { winner: round?.winner ?? null, draw: round?.isDraw ?? false, snakes };
  return { game: replay.game, status, tick, score, highScore, ...result, seed, hash: replay.hash, options };
}

function describeWinner({ winner, draw, snakes }: Verdict): string | undefined {
  if (!snakes) return undefined;
  if (winner === null) return draw ? "none: it is a draw" : "none: the game is not over";
  const { name, score } = snakes[winner];
  return `snake ${winner}${name ? ` (${name})` : ""}, with a score of ${score}`;
}

function describeVerdict(verdict: Verdict): string[] {
  const { game, status, tick, score, highScore, seed, hash, options } = verdict;
  const winner = describeWinner(verdict);
  const rules = Object.entries(options).map(([name, value]) => (value === true ? name : `${name} ${value}`));
  const high = highScore !== null && highScore !== score && { highest: highScore };
  const figures = {
    game,
    options: rules.join(", "),
    status,
    tick,
    score,
    ...high,
    ...(winner && { winner }),
    seed,
    hash,
  };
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
