import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import { version } from "../../package.json";
import { thisMachine } from "../bench/run.ts";
import { COMMAND_LIMITS } from "../limits.ts";
import { PLAYERS_A_ROOM, type Sample } from "../load/measurements.ts";
import type { PlayerCalls } from "../load/players.ts";
import { type Child, startChild } from "../load/process.ts";
import { describeLoad, judgeLoad, type Run } from "../load/report.ts";
import type { ServerCalls } from "../load/server.ts";
import { SERVER_LIMITS } from "../online/limits.ts";
import { wholeOption } from "../options.ts";
import { printResult } from "../output.ts";

interface LoadOptions {
  readonly rooms: number;
  readonly seconds: number;
  readonly json?: boolean;
}

const SAMPLES = 9;
/** A forced collection stops the server for longer than a tick may be late, so there is one for each third only. */
const SAMPLES_A_COLLECTION = SAMPLES / 3;
const DEFAULT_ROOMS = 500;
const DEFAULT_SECONDS = 120;

const NOTES = `
It starts a server on loopback and its players in a second process, and stops
both by itself. It needs ${PLAYERS_A_ROOM} open files for each room, in each process.

Example:
  ouro load --rooms 50 --seconds 10`;

async function measure(server: Child<ServerCalls>, players: Child<PlayerCalls>, options: LoadOptions): Promise<Run> {
  const { rooms, seconds } = options;
  await players.call("join", { server: await server.call("open"), rooms });
  const start = performance.now();
  const samples: Sample[] = [];
  while (samples.length < SAMPLES) {
    const second = (seconds * (samples.length + 1)) / SAMPLES;
    await sleep(Math.max(0, start + second * 1000 - performance.now()));
    // A run that has failed ends here, and not after all its time.
    await players.call("played");
    const collects = (samples.length + 1) % SAMPLES_A_COLLECTION === 0;
    samples.push(await server.call("sample", { second, collects }));
  }
  const [sent, played] = await Promise.all([server.call("lateness"), players.call("played")]);
  return { rooms, seconds, ...played, sent, samples };
}

async function load(options: LoadOptions): Promise<void> {
  process.stderr.write(`Playing for ${options.seconds} seconds...\n`);
  const [server, players] = await Promise.all([
    startChild<ServerCalls>("load-server"),
    startChild<PlayerCalls>("load-players"),
  ]);
  const run = await measure(server, players, options).finally(() => {
    players.stop();
    server.stop();
  });
  const report = { version, machine: thisMachine(), ...run, targets: judgeLoad(run) };
  printResult(report, options.json ?? false, describeLoad);
}

export function addLoad(program: Command): void {
  const { leastSeconds, seconds } = COMMAND_LIMITS.load;
  const rooms = wholeOption("--rooms", 1, SERVER_LIMITS.rooms, `rooms of ${PLAYERS_A_ROOM} players`);
  program
    .command("load")
    .description("measure a server that is full of online rooms")
    .addOption(rooms.default(DEFAULT_ROOMS))
    .addOption(wholeOption("--seconds", leastSeconds, seconds, "how long they play").default(DEFAULT_SECONDS))
    .option("--json", "print the report as one line of JSON")
    .addHelpText("after", NOTES)
    .action(load);
}
