import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as shooter from "../../assembly/shooter/layout.ts";
import { LIMITS as server } from "../../cli/online/limits.ts";
import { LEAST_SIDE as LEAST_BENCH_SIDE } from "../../web/bench/workloads/snake.ts";
import { LARGEST_SEED } from "../../web/engine/checks.ts";
import * as level from "../../web/engine/level/limits.ts";
import { PORTAL_LETTERS } from "../../web/engine/level/symbols.ts";
import { LARGEST_LEVEL_SIDE } from "../../web/engine/level/types.ts";
import * as online from "../../web/engine/online/limits.ts";
import * as replay from "../../web/engine/replay/limits.ts";
import * as snake from "../../web/engine/snake/limits.ts";

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const MIB = 2 ** 20;

/** Constants that are written as plain numbers, and that their file need not export. */
function written(path: string, ...names: string[]): number[] {
  const numberOf = (name: string) => new RegExp(`\\b${name}(?:: u64)?(?: =|:) (\\d\\w*)\\s*[;}]`).exec(read(path))?.[1];
  return names.map((name) => Number(numberOf(name)?.replaceAll("_", "")));
}

const BATCH = "web/engine/batch/options.ts";
const BENCH = "cli/commands/bench.ts";

const FIGURES = {
  "A seed": [0, LARGEST_SEED],
  "A board's side": [snake.LEAST_SIDE, snake.LARGEST_SIDE],
  "`tickMs`, `fastestTickMs`": [snake.LONGEST_TICK_MS],
  "`food`, and a snake's `length`": [snake.MOST_CELLS],
  "Listed special foods": [snake.MOST_LISTED_SPECIALS],
  "`snakes`": [snake.MOST_SNAKES],
  "`obstacles`": [snake.MOST_OBSTACLES],
  "`portals`": [snake.MOST_PORTAL_PAIRS],
  "`sprint`": [snake.LONGEST_SPRINT_SECONDS],
  "`goal`": [snake.HIGHEST_GOAL],
  "A list of points, in or out, and the cells of `toString()`": [snake.LONGEST_LIST],
  "The points of all listed bodies": [snake.MOST_BODY_POINTS],
  "An autopilot's `run`": written("web/engine/snake/autopilot.ts", "LONGEST_RUN"),
  "A batch's games": written(BATCH, "MOST_GAMES"),
  "A batch's cells, in its boards and again in its observations": written(BATCH, "MOST_CELLS"),
  "`vision`": written(BATCH, "WIDEST_VISION"),
  "`maxSteps`": written(BATCH, "MOST_STEPS"),
  "A reward, above or below zero": written(BATCH, "LARGEST_REWARD"),
  "The shooter's stick, either way": [shooter.FULL_STICK],
  "In the shooter at once; a newcomer is dropped": [
    shooter.MOST_SHOTS,
    shooter.MOST_HOSTILE_BULLETS,
    shooter.MOST_ENEMIES,
    shooter.MOST_PICKUPS,
  ],
  "The shooter's score, which stops there": [shooter.MOST_SCORE],
  "Memory, for all games of a thread, and for each batch": written("assembly/core/heap.ts", "ADDRESS_LIMIT").map(
    (bytes) => Math.round(bytes / 2 ** 30),
  ),

  "A level file": [level.LARGEST_LEVEL_FILE / MIB, level.MOST_LINES, level.LONGEST_LINE],
  "A map's side": [snake.LEAST_SIDE, LARGEST_LEVEL_SIDE],
  "A name, an author or a hint": [level.LONGEST_TEXT],
  "`par`": [level.LARGEST_PAR],
  "Portals on a map": [PORTAL_LETTERS.length, snake.MOST_PORTAL_PAIRS - PORTAL_LETTERS.length],
  "Special foods on a map": [snake.MOST_LISTED_SPECIALS],
  "Starts on a map": [snake.MOST_SNAKES],

  "A replay file": [replay.LARGEST_REPLAY_FILE / MIB],
  "Options, as written": [replay.LONGEST_OPTIONS],
  "Commands, as written": [replay.LONGEST_COMMANDS],
  "The shooter's ticks": [replay.MOST_SHOOTER_TICKS],
  "Snake's ticks times snakes": [replay.MOST_MOVES],
  "Snakes in a replay": [replay.MOST_REPLAY_SNAKES],
  "Apples on the board": [replay.MOST_REPLAY_FOOD],
  "Segments of the listed starts": [replay.MOST_START_SEGMENTS],
  "A level's name, which is cut": [replay.LONGEST_LEVEL_NAME],
  "Work, to reach the end": [replay.MOST_WORK],

  "A packed level or replay": written("web/app/sharing/pack.ts", "LONGEST_PACKED"),
  "A level, unpacked": written("web/app/snake/level-files.ts", "MOST_UNPACKED_BYTES"),
  "A replay, unpacked": written("web/app/replays/link.ts", "mostBytes"),
  "A match at one keyboard": written("web/app/snake/rivals/match.ts", "MOST_PEOPLE", "MOST_BOTS", "LONGEST_MATCH"),

  "An import": written("web/app/records/transfer.ts", "MOST_MEBIBYTES"),
  "Its JSON values, past which it is no export": written("web/app/records/transfer.ts", "MOST_VALUES"),
  "My levels; an import may add more": written("web/app/snake/my-levels.ts", "MOST_LEVELS"),
  "The editor's undo; older steps are dropped": written("web/app/snake/editor/document.ts", "MOST_UNDOS"),

  "`run --ticks`, `--moves`, `--buttons`": written("cli/play.ts", "MOST_TICKS"),
  "`run --games`": written("cli/autopilot.ts", "MOST_GAMES"),
  "`run --threads`": written("cli/autopilot.ts", "MOST_THREADS"),
  "`bench --sizes`": [...written(BENCH, "MOST_SIZES"), LEAST_BENCH_SIDE, snake.LARGEST_SIDE],
  "`bench --time`": written(BENCH, "LEAST_TIME_MS", "MOST_TIME_MS"),
  "`bench --threads`": written(BENCH, "MOST_THREADS"),
  "`load --rooms`": [server.rooms],
  "`load --seconds`": written("cli/commands/load.ts", "LEAST_SECONDS", "MOST_SECONDS"),
  "`serve --port`": written("cli/http.ts", "LARGEST_PORT"),

  "Snakes in a room, people and bots": [online.LEAST_PLAYERS, online.MOST_SNAKES],
  "Spectators in a room": [online.MOST_SPECTATORS],
  "A player's name": [online.LONGEST_NAME],
  "A room's name": [online.LONGEST_ROOM_NAME],
  "A room's board": [online.LONGEST_SIDE],
  "The shortest tick; a faster level is slowed": [online.SHORTEST_TICK_MS],
  "Rounds to win a match": [online.LONGEST_MATCH],
  "Rounds whose replays a room keeps": [online.KEPT_ROUNDS],
  "A client's message": [online.LONGEST_MESSAGE_BYTES],
  "A client's messages": [server.messageBurst, server.messagesASecond],
  "Its costly requests; more wait their turn": [server.costlyBurst, server.costlyASecond],
  "Turns that wait for their tick": [online.MOST_WAITING_TURNS, online.FURTHEST_TICKS],
  "Rooms on a server": [server.rooms],
  Connections: [server.connections, server.connectionsPerAddress],
  "What may wait to be sent to a client": [server.unsentBytes / 1024],
  "Time to say hello": [server.helloMs / 1000],
  "A dropped member's place is kept": [server.seatKeptMs / 1000],
  "Lines of a room's level": [online.MOST_LEVEL_LINES],
  "Frames in a client's message": written("cli/online/client.ts", "MOST_FRAGMENTS"),
  "Costly work of all rooms together": [server.workMsASecond],
  "Other sockets, when players take all connections": [server.spareSockets],
  "Other sockets from one public address": [server.socketsPerAddress],
  "An HTTP request": [server.requestBytes / 1024, server.requestLines, server.requestMs / 1000],
  "Requests that wait on one socket": [server.pipelinedRequests],
  "Time to take an answer": [server.responseMs / 1000],
};

test("every figure in the tables of docs/limits.md is the code's", () => {
  const [limits] = read("docs/limits.md").split("### The soak");
  const rows = [...limits.matchAll(/^\| (?!What +\||-)(.+?) +\| (.+)\|$/gm)];
  const figuresIn = (cell: string) => cell.match(/\d+(,\d{3})*/g)?.map((figure) => Number(figure.replaceAll(",", "")));
  expect(rows.map(([, what, limit]) => [what, figuresIn(limit)])).toEqual(Object.entries(FIGURES));
});
