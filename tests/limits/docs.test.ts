import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as shooter from "../../assembly/shooter/layout.ts";
import { COMMAND_LIMITS } from "../../cli/limits.ts";
import { ANSWER_LIMITS } from "../../cli/match/server-client.ts";
import { SERVER_LIMITS as server } from "../../cli/online/limits.ts";
import { VIEWER_LIMITS } from "../../cli/viewer.ts";
import { LEAST_SIDE as LEAST_BENCH_SIDE } from "../../web/bench/workloads/snake.ts";
import { PORTAL_LETTERS } from "../../web/engine/level/source.ts";
import { LIMITS } from "../../web/engine/limits.ts";

const { seed, snake, batch, memoryBytes, level, replay, link, match, storage, room } = LIMITS;
const { run, bench, load, port } = COMMAND_LIMITS;

/** Each section's figures, in the order of its rows. A group stands for its values. */
const FIGURES = {
  "The package": [
    [0, seed, snake, LIMITS.battlesnake, batch],
    [shooter.FULL_STICK, shooter.MOST_SHOTS, shooter.MOST_HOSTILE_BULLETS],
    [shooter.MOST_ENEMIES, shooter.MOST_PICKUPS, shooter.MOST_SCORE, LIMITS.lookAheadDepth, memoryBytes],
  ],
  Levels: [
    [level.fileBytes, level.lines, level.lineLength, snake.leastSide, level.side, level.textLength, level.par],
    [
      PORTAL_LETTERS.length,
      snake.portalPairs - PORTAL_LETTERS.length,
      snake.listedSpecials,
      snake.pieces,
      snake.snakes,
    ],
  ],
  Replays: [replay],
  Links: [link, match],
  "Imports and storage": [storage],
  "The command": [
    [run, COMMAND_LIMITS.match, ANSWER_LIMITS, VIEWER_LIMITS],
    [bench.sizes, LEAST_BENCH_SIDE, snake.side, bench.leastTimeMs, bench.timeMs, bench.threads],
    [server.rooms, load, port],
  ],
  Online: [
    [room, server.costlyBurst, server.costlyASecond, server.rooms, server.connections, server.connectionsPerAddress],
    [server.unsentBytes, server.helloMs / 1000, server.seatKeptMs / 1000, server.formerMembers],
    [server.roomKeptMs / 60_000, server.workMsASecond, server.spareSockets],
    [server.socketsPerAddress, server.requestBytes, server.requestLines, server.requestMs / 1000],
    [server.pipelinedRequests, server.responseMs / 1000],
  ],
};

const UNITS = { KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30 };
const valuesOf = (part) => (typeof part === "number" ? part : Object.values(part).flatMap(valuesOf));

function figuresIn(section: string): number[] {
  const cells = Array.from(section.matchAll(/^\|.+\|(.+)\|$/gm), ([, limit]) => limit).join("|");
  const figures = cells.matchAll(/(\d+(?:,\d{3})*)(?: (.iB))?/g);
  return Array.from(figures, ([, digits, unit]) => Number(digits.replaceAll(",", "")) * (UNITS[unit] ?? 1));
}

test("every figure in the tables of docs/limits.md is the code's", () => {
  const [, ...sections] = readFileSync(new URL("../../docs/limits.md", import.meta.url), "utf8").split(/^## /m);
  expect(Object.fromEntries(sections.map((section) => [section.split("\n")[0], figuresIn(section)]))).toEqual(
    Object.fromEntries(Object.entries(FIGURES).map(([title, parts]) => [title, valuesOf(parts)])),
  );
});
