import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { randomSeed } from "../../web/engine/checks.ts";
import { createSnake, OuroError, type SnakeOptions } from "../../web/engine/index.ts";
import { LIMITS } from "../../web/engine/limits.ts";
import { STRENGTHS } from "../../web/engine/snake/bots.ts";
import { BATTLESNAKE, MODE_NAMES } from "../../web/engine/snake/presets.ts";
import { levelStarts } from "../../web/engine/snake/rounds.ts";
import { prepareFolder } from "../files.ts";
import { COMMAND_LIMITS } from "../limits.ts";
import { checkEntrant, type Entrant, readEntrants } from "../match/entrants.ts";
import { Losses } from "../match/losses.ts";
import type { GameResult } from "../match/referee.ts";
import { counted, describeFault, describeReport, reportOf } from "../match/report.ts";
import { cycleLength } from "../match/schedule.ts";
import { Standings } from "../match/standings.ts";
import { type Plan, playGames } from "../match/threads.ts";
import { wholeOption } from "../options.ts";
import { fail, print, printResult } from "../output.ts";
import { lastRecordedTick } from "../play.ts";
import { battlesnakeFlags } from "../snake/battlesnake-flags.ts";
import { type GameFlags, gameFlags, gameFrom } from "../snake/flags.ts";
import { type MatchViewer, serveMatch } from "../viewer.ts";

interface Flags extends GameFlags {
  readonly snakes?: number;
  readonly games?: number;
  readonly seed?: number;
  readonly ticks: number;
  readonly moveTime: number;
  readonly threads?: number;
  readonly saveLosses?: string;
  readonly watch?: boolean;
  readonly port?: number;
  readonly json?: boolean;
}

const LIMIT = COMMAND_LIMITS.match;
const DEFAULT_GAMES = 100;
const DEFAULT_TICKS = 5000;
/** Battlesnake's. */
const DEFAULT_MOVE_MS = 500;
const PROGRESS_MS = 100;
/** What a shell reports for a program that Ctrl-C has ended. */
const INTERRUPTED = 130;

const NOTES = `
A player is one of:
  ${STRENGTHS.join(", ")}
      a bot of ours
  ./bot.mjs
      a module whose default export takes (game, snake) and returns a direction.
      It is your own code, and runs with your rights
  http://127.0.0.1:8000
      a Battlesnake server, which makes the preset ${BATTLESNAKE}

All the players share one board, and each seed is played once for each seat. A
bot that throws, hangs or answers nonsense gets a fault and keeps its heading.
Ctrl-C prints the result so far.

Examples:
  ouro match ./bot.mjs medium --save-losses losses
  ouro match ./new.mjs ./old.mjs --games 1000 --seed 7
  ouro match easy medium hard --snakes 2 --mode feast --watch`;

/** A level with too few starts is given more, as it is in Rivals. */
function withStarts(options: SnakeOptions, seats: number): SnakeOptions {
  const { level } = options;
  if (!level || level.starts.length >= seats) return options;
  const alone = createSnake({ ...options, snakes: 1 });
  const starts = levelStarts(seats, level, alone.wrap);
  alone.dispose();
  return { ...options, level: { ...level, starts } };
}

function countSeats(players: number, snakes: number = players): number {
  if (players > LIMIT.players) throw new OuroError(`a match takes at most ${LIMIT.players} players, not ${players}`);
  if (snakes > players) {
    throw new OuroError(`--snakes ${snakes} needs ${snakes} players, not ${players}; a player may be named again`);
  }
  if (snakes === 1 && players > 1)
    throw new OuroError("--snakes 1 lets no players meet; name one player to play alone");
  return snakes;
}

function presetFor(entrants: readonly Entrant[], preset: Flags["preset"]): Flags["preset"] {
  const server = entrants.find(({ kind }) => kind === "server");
  if (!server) return preset;
  if ((preset ?? BATTLESNAKE) === BATTLESNAKE) return BATTLESNAKE;
  throw new OuroError(`${server.name} is a Battlesnake server, and plays only --preset ${BATTLESNAKE}, not ${preset}`);
}

/** Refuses whatever it can before a game is played. */
async function planMatch(sources: readonly string[], flags: Flags): Promise<Plan> {
  const { games, seed = randomSeed(), ticks, moveTime, threads, saveLosses, watch, port, json: _, ...rules } = flags;
  if (port !== undefined && !watch) throw new OuroError("--port goes with --watch");
  const seats = countSeats(sources.length, rules.snakes);
  const named = readEntrants(sources);
  const record = Boolean(watch) || saveLosses !== undefined;
  const given = { ...rules, preset: presetFor(named, rules.preset), snakes: seats, record };
  const { game } = await gameFrom(given, (options) => withStarts(options, seats));
  if (named.some(({ kind }) => kind !== "bot") && Math.max(game.width, game.height) > LIMIT.side) {
    throw new OuroError(
      `modules and servers play on at most ${LIMIT.side} cells a side, not ${game.width}x${game.height}`,
    );
  }
  // It throws if no replay can hold these rules.
  lastRecordedTick(game, ticks);
  const options = { ...game.options, record };
  game.dispose();

  const entrants: Entrant[] = [];
  for (const entrant of named) {
    const twin = entrants.find(({ source }) => source === entrant.source);
    entrants.push(twin ? { ...entrant, loadFault: twin.loadFault } : await checkEntrant(entrant, moveTime));
  }
  if (saveLosses !== undefined) await prepareFolder("--save-losses", saveLosses);

  const format = { seed, players: entrants.length, seats };
  const cycle = cycleLength(format);
  // A server that answers one request at a time would be charged for its other games.
  const usualThreads = entrants.some(({ kind }) => kind === "server") ? 1 : availableParallelism();
  return {
    ...format,
    terms: { entrants, options, ticks, moveMs: moveTime },
    games: games ?? Math.ceil(DEFAULT_GAMES / cycle) * cycle,
    threads: Math.min(threads ?? usualThreads, LIMIT.threads),
  };
}

/** Keeps a line up to date on a terminal, and returns what clears it. */
function showProgress({ games }: Standings, plan: Plan): () => void {
  if (!process.stderr.isTTY) return () => {};
  // The cursor goes back to the start, so that what a module prints replaces the line.
  const show = (line: string): void => void process.stderr.write(`\r\x1b[K${line}\r`);
  const timer = setInterval(() => show(`${games.length} of ${counted(plan.games, "game")}`), PROGRESS_MS);
  return () => {
    clearInterval(timer);
    show("");
  };
}

function showGame(viewer: MatchViewer, { seats, replay = "", ...game }: GameResult): void {
  const described = seats.map(({ player, outcome, death, faults, firstFaults }) => ({
    ...{ player, outcome, death, faults },
    firstFaults: firstFaults.map((fault) => ({ tick: fault.tick, message: describeFault(fault) })),
  }));
  viewer.add({ ...game, replay, seats: described });
}

async function match(sources: string[], flags: Flags): Promise<void> {
  const { saveLosses, watch, port, json = false } = flags;
  const plan = await planMatch(sources, flags);
  const standings = new Standings(plan);
  const losses = saveLosses === undefined ? undefined : new Losses(saveLosses, plan);
  const players = plan.terms.entrants.map(({ name }) => name);
  const watched = { players, games: plan.games, standings: () => standings.players() };
  const viewer = watch ? await serveMatch(watched, port) : undefined;
  const say = json ? (...lines: string[]) => process.stderr.write(`${lines.join("\n")}\n`) : print;

  const stop = new AbortController();
  // Not `once`: under npm, one Ctrl-C arrives twice.
  let onSignal = (): void => stop.abort();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => onSignal());
  if (viewer) say(`The match is at ${viewer.address}`, "");

  const clearProgress = showProgress(standings, plan);
  // A failure, such as a full disk, comes after the report of the games so far.
  const failure = await playGames(plan, stop.signal, (result) => {
    standings.add(result);
    if (viewer) showGame(viewer, result);
    losses?.add(result);
  }).catch((error: unknown) => error);
  clearProgress();
  viewer?.finish();

  printResult(reportOf(plan, standings, losses?.files ?? new Map()), json, (report) => describeReport(report, plan));
  if (losses) say("", ...losses.describe());
  if (viewer && !failure && !stop.signal.aborted) {
    onSignal = () => process.exit(0);
    say("", `The games are at ${viewer.address}`, "Press Ctrl-C to stop.");
    return;
  }
  // Exiting would cut a long report short in a pipe.
  process.stdout.write("", () => (failure ? fail(failure) : process.exit(stop.signal.aborted ? INTERRUPTED : 0)));
}

export function addMatch(program: Command): void {
  const command = program
    .command("match")
    .description("play Snake bots against each other, and rate them")
    .argument("<players...>", `1 to ${LIMIT.players} bots of ours, modules or Battlesnake servers`)
    .addOption(wholeOption("--games", 1, LIMIT.games, `how many in all, by default about ${DEFAULT_GAMES}`))
    .addOption(wholeOption("--seed", 0, LIMITS.seed, "the seed, random when left out"))
    .addOption(wholeOption("--ticks", 1, LIMIT.ticks, "stop a game at this tick").default(DEFAULT_TICKS))
    .addOption(wholeOption("--move-time", 1, LIMIT.moveMs, "the milliseconds for a move").default(DEFAULT_MOVE_MS))
    .addOption(wholeOption("--snakes", 1, LIMIT.players, "the players in each game, by default all"))
    .addOption(wholeOption("--threads", 1, LIMIT.threads, "the games at once, by default one for each core"))
    .option("--save-losses <folder>", "keep the replays of the games that your first player loses")
    .option("--watch", "show the games in the page")
    .addOption(wholeOption("--port", 0, COMMAND_LIMITS.port, "the port for --watch"))
    .option("--json", "print the report as one line of JSON")
    .addHelpText("after", NOTES)
    .action(match);
  command.optionsGroup("Rules:").option("--mode <name>", MODE_NAMES.join(", "));
  for (const flag of [...gameFlags(), ...battlesnakeFlags()]) if (flag.long !== "--snakes") command.addOption(flag);
}
