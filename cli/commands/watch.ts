import type { Command } from "commander";
import { checkWhole } from "../../web/engine/checks.ts";
import { OuroError } from "../../web/engine/error.ts";
import { lastPosition, type Position, packedIn, readPacked } from "../../web/engine/replay/link.ts";
import { playToEnd } from "../../web/engine/replay/play.ts";
import { withPlayers } from "../../web/engine/replay/players.ts";
import { checkReplaySize, type Replay, readReplay } from "../../web/engine/replay/read.ts";
import { readText } from "../../web/engine/text.ts";
import { withFile } from "../files.ts";
import { DEFAULT_PORT } from "../http.ts";
import { COMMAND_LIMITS } from "../limits.ts";
import { numberOrText, wholeOption } from "../options.ts";
import { print } from "../output.ts";
import { serveViewer } from "../viewer.ts";

const NOTES = `
It checks the replay, and serves it with the page to this machine only. Ticks and
snakes count from 0, as in code. A link's own tick and snake hold unless a flag
replaces them. Without --port it takes ${DEFAULT_PORT}, or a free port if that is taken.

Examples:
  ouro watch game.txt
  ouro watch lost.txt --tick 120 --snake 1
  node play.mjs | ouro watch -`;

const ADDRESS = /^https?:\/\//i;

interface WatchOptions {
  readonly tick?: string;
  readonly snake?: string;
  readonly port?: number;
}

interface Found {
  readonly replay: Replay;
  /** The query of the link that it came in. */
  readonly query?: URLSearchParams;
}

/** A link holds its replay, so nothing is fetched. */
function findIn(text: string): Found {
  const packed = packedIn(text);
  if (packed === undefined) return { replay: readReplay(text) };
  return { replay: readPacked(packed), query: new URLSearchParams(/\?([^#]*)/.exec(text)?.[1]) };
}

function checked(found: Found): Found {
  playToEnd(found.replay).dispose();
  return found;
}

async function find(file: string): Promise<Found> {
  if (!ADDRESS.test(file)) {
    return withFile(file, checkReplaySize, (bytes) => checked(findIn(readText(bytes, "a replay", checkReplaySize))));
  }
  if (packedIn(file) === undefined) {
    throw new OuroError(
      'this link holds no replay: put the whole of it in quotes, with its "#replay=", or name a file',
    );
  }
  return checked(findIn(file));
}

function positionOf({ replay, query }: Found, flags: WatchOptions): Partial<Position> {
  const last = lastPosition(replay);
  const read = (name: keyof Position): number | undefined => {
    const text = flags[name] ?? query?.get(name) ?? undefined;
    const label = flags[name] === undefined ? `the link's ${name}` : `--${name}`;
    return text === undefined ? undefined : checkWhole(label, numberOrText(text), 0, last[name]);
  };
  return { tick: read("tick"), snake: read("snake") };
}

function describeOpening(replay: Replay, { tick, snake = 0 }: Partial<Position>): string {
  const last = lastPosition(replay);
  const start = `It ${tick === undefined ? "plays from tick 0" : `is paused at tick ${tick}`} of ${last.tick}`;
  if (last.snake === 0) return `${start}.`;
  const name = replay.players.at(snake)?.name;
  return `${start}, and follows snake ${snake}${name ? ` (${name})` : ""}. The snakes are 0 to ${last.snake}.`;
}

async function watch(file: string, options: WatchOptions): Promise<void> {
  const found = await find(file);
  const { replay } = found;
  const at = positionOf(found, options);
  const show = await serveViewer(options.port);
  // Not `once`: under npm, one Ctrl-C arrives twice.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(0));
  const address = show(withPlayers(replay.text, replay.players), at);
  print(`The replay is at ${address}`, describeOpening(replay, at), "Press Ctrl-C to stop.");
}

export function addWatch(program: Command): void {
  program
    .command("watch")
    .description("serve the page with a replay open, and print the address")
    .argument("<file>", "the replay, a link to it in quotes, or - for standard input")
    .option("--tick <n>", "pause at this tick")
    .option("--snake <n>", "follow this snake; the first is 0")
    .addOption(wholeOption("--port", 0, COMMAND_LIMITS.port, "the port"))
    .addHelpText("after", NOTES)
    .action(watch);
}
