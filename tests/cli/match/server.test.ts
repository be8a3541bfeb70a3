import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { readEntrants } from "../../../cli/match/entrants.ts";
import { Referee } from "../../../cli/match/referee.ts";
import { checkServer, serverPlayer } from "../../../cli/match/server.ts";
import { ANSWER_LIMITS } from "../../../cli/match/server-client.ts";
import type { BattlesnakeRequest } from "../../../web/engine/battlesnake/index.ts";
import { createSnake, Move } from "../../../web/engine/index.ts";

/** Long enough for any answer that comes at all. */
const AMPLE_MS = 60_000;
const LOOKS = { color: "#123456", head: "smile", tail: "bolt" };

type Route = (response: ServerResponse) => unknown;

const says =
  (body: unknown, status = 200): Route =>
  (response) =>
    response.writeHead(status).end(typeof body === "string" ? body : JSON.stringify(body));
const redirects =
  (status: number, location: string): Route =>
  (response) =>
    response.writeHead(status, { location }).end();
const details = (looks = LOOKS) => says({ apiversion: "1", ...looks });

/** A server on loopback that notes what it is asked. */
async function mock(routes: Record<string, Route> = {}) {
  const all: Record<string, Route> = { "/": details(), "/move": says({ move: "up" }), ...routes };
  const asked: string[] = [];
  const bodies: BattlesnakeRequest[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    asked.push(`${request.method} ${request.url}`);
    if (request.headers["content-type"] === "application/json") bodies.push(JSON.parse(body));
    (all[request.url ?? ""] ?? says("no such page", 404))(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked, bodies, stop };
}

const stackedAt = (x: number) => ({ body: Array(3).fill({ x, y: 5 }), direction: "up" as const });

/** Seats the servers in a game, before one snake that is no server. Only the first may be short of time. */
function seat(urls: string[], moveMs = AMPLE_MS, seed = 1) {
  const snakes = Array.from({ length: urls.length + 1 }, (_, i) => stackedAt(3 * i));
  const game = createSnake({ preset: "battlesnake", snakes, seed });
  const names = snakes.map((_, i) => `player ${i}`);
  const players = urls.map((url, i) => serverPlayer(url, i === 0 ? moveMs : AMPLE_MS));
  onTestFinished(() => {
    for (const player of players) player.close();
  });
  return {
    game,
    players,
    start: (number = 1) => Promise.all(players.map((each, snake) => each.start({ game, snake, number, names, seed }))),
    move: () => Promise.all(players.map((each) => each.move())),
    end: () => Promise.all(players.map((each) => each.end())),
  };
}

async function answerOf(routes: Record<string, Route>) {
  const { start, move } = seat([(await mock(routes)).url]);
  await start();
  return (await move())[0];
}

describe("the requests", () => {
  test("go under the address's path, and keep its query", async () => {
    const server = await mock({ "/v2/?key=1": details(), "/v2/move?key=1": says({ move: "left" }) });
    const { start, move, end } = seat([`${server.url}/v2/?key=1`]);
    // The 404 for /start and /end is ignored.
    expect([await start(), await move(), await end()]).toEqual([[undefined], [Move.left], [undefined]]);
    expect(server.asked).toEqual([
      "GET /v2/?key=1",
      "POST /v2/start?key=1",
      "POST /v2/move?key=1",
      "POST /v2/end?key=1",
    ]);
  });

  test("name every player, and show each server's looks from the start", async () => {
    const other = { color: "#abcdef", head: "fang", tail: "curled" };
    const [first, second] = [await mock(), await mock({ "/": details(other) })];
    await seat([first.url, second.url]).start();
    const [{ game, turn, board, you }] = first.bodies;
    expect([game.timeout, turn]).toEqual([AMPLE_MS, 0]);
    expect(board.snakes).toMatchObject([
      { name: "player 0", customizations: LOOKS, latency: "0", shout: "" },
      { name: "player 1", customizations: other },
      { name: "player 2" },
    ]);
    expect(you).toEqual(board.snakes[0]);
    expect(second.bodies).toEqual([{ game, turn, board, you: board.snakes[1] }]);
  });

  test("have a new game id for each game, and nothing of the seed", async () => {
    const server = await mock();
    const seed = 3_141_592_653;
    const { start, move } = seat([server.url], AMPLE_MS, seed);
    await start(1);
    await move();
    await start(2);
    await seat([server.url], AMPLE_MS, seed).start(1);
    const ids = server.bodies.map(({ game }) => game.id);
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3]);
    expect(JSON.stringify(server.bodies)).not.toMatch(new RegExp(`seed|${seed}|${seed.toString(16)}`));
  });

  test("pass a shout on in the next turn only, cut to its limit", async () => {
    const answers = [{ move: "up", shout: "🐍".repeat(300) }, "nonsense", { move: "up" }];
    const [loud, quiet] = [await mock({ "/move": (response) => says(answers.shift())(response) }), await mock()];
    const { game, start, move } = seat([loud.url, quiet.url]);
    await start();
    for (let turn = 0; turn < 3; turn++) {
      await move();
      game.step();
    }
    expect(quiet.bodies.slice(1).map(({ turn, board }) => [turn, board.snakes[0].shout])).toEqual([
      [0, ""],
      [1, "🐍".repeat(ANSWER_LIMITS.shoutLength)],
      [2, ""],
    ]);
  });

  test("end the game for a dead snake too, which is off the board", async () => {
    const [dead, living] = [await mock(), await mock()];
    const { game, start, end } = seat([dead.url, living.url]);
    await start();
    game.step(["left", "up", "up"]);
    await end();
    expect(dead.asked.at(-1)).toBe("POST /end");
    expect(dead.bodies[1]).toMatchObject({
      turn: 1,
      you: { name: "player 0", head: { x: -1, y: 5 } },
      board: { snakes: [{ name: "player 1", customizations: LOOKS }, { name: "player 2" }] },
    });
  });

  test("are sent again if the server has closed an idle connection", async () => {
    let tries = 0;
    const route: Route = (response) => (tries++ === 0 ? response.destroy() : says({ move: "down" })(response));
    expect(await answerOf({ "/move": route })).toBe(Move.down);
  });

  test("stop when the player is closed in the middle of a move", async () => {
    const server = await mock({ "/move": () => players[0].close() });
    const { players, start, move } = seat([server.url]);
    await start();
    expect(await move()).toMatchObject([{ kind: "skipped" }]);
    expect(server.asked).toEqual(["GET /", "POST /start", "POST /move"]);
  });
});

describe("an answer", () => {
  test.each([
    [{ move: "right", shout: null, extra: 1 }, Move.right],
    [{ Move: "down" }, Move.down],
    ['{"move":"left"}'.padEnd(ANSWER_LIMITS.bytes), Move.left],
  ])("is a move (%#)", async (body, move) => {
    expect(await answerOf({ "/move": says(body) })).toBe(move);
  });

  test.each<[string, Route]>([
    ['status 500: "oops"', says("oops", 500)],
    ["status 201", says({ move: "up" }, 201)],
    ["status 302", redirects(302, "/")],
    ['"up", which is not JSON', says("up")],
    ['"", which is not JSON', says("")],
    ["null, which is not a JSON object", says("null")],
    ['"UP" for "move", which must be "up", "down", "left" or "right"', says({ move: "UP" })],
    ['"" for "move"', says({})],
    ['0 for "move", which must be a string', says({ move: 0 })],
    ['7 for "shout", which must be a string', says({ move: "up", shout: 7 })],
    ['"\\u001b[2J\\u009b\\u202e\\n", which', says("\x1b[2J\x9b\u202e\n")],
    ["more than 65536 bytes", (response) => response.write(" ".repeat(ANSWER_LIMITS.bytes + 1))],
  ])("of %s is a fault", async (what, route) => {
    const message = expect.stringContaining(`answered POST /move with ${what}`);
    expect(await answerOf({ "/move": route })).toEqual({ kind: "answer", message });
  });

  test.each<[string, Route]>([
    ["never begins", () => {}],
    ["never ends", (response) => response.write('{"move":')],
  ])("that %s is a timeout, and the latency is then the limit", async (_, route) => {
    const [slow, other] = [await mock({ "/move": route }), await mock()];
    const { players, start, end } = seat([slow.url, other.url], 50);
    await start();
    expect(await players[0].move()).toEqual({ kind: "timeout", message: "took more than 50 ms to answer POST /move" });
    await end();
    expect(other.bodies[1].board.snakes[0].latency).toBe("50");
  });

  test.each<[string, Route]>([
    ["before", (response) => response.destroy()],
    ["after", (response) => response.write("{", () => response.destroy())],
  ])("that is cut off %s it begins is an error", async (_, route) => {
    const message = "did not answer POST /move: it closed the connection";
    expect(await answerOf({ "/move": route })).toEqual({ kind: "error", message });
  });

  test("may redirect within its server, but not for ever", async () => {
    expect(await answerOf({ "/move": redirects(307, "/move/"), "/move/": says({ move: "left" }) })).toBe(Move.left);
    const message = "redirected POST /move more than 10 times";
    expect(await answerOf({ "/move": redirects(308, "/move") })).toEqual({ kind: "answer", message });
  });

  test("may not redirect to another server", async () => {
    const other = await mock();
    const message = `redirected to another server, "${other.url}", which is not followed`;
    expect(await answerOf({ "/move": redirects(307, `${other.url}/move`) })).toEqual({ kind: "answer", message });
    expect(other.asked).toEqual([]);
  });

  test("is missed at every request once the server has stopped", async () => {
    const server = await mock();
    const { start, move, end } = seat([server.url]);
    server.stop();
    expect([await start(), await move(), await end()].flat()).toEqual(
      ["start", "move", "end"].map((path) => ({
        kind: "error",
        message: `did not answer POST /${path}: nothing listens there`,
      })),
    );
  });
});

describe("the check before a match", () => {
  test("passes a server, also behind a redirect", async () => {
    const server = await mock({ "/v2": redirects(301, "/v2/"), "/v2/": says({ apiversion: "1" }) });
    await checkServer(`${server.url}/v2`, AMPLE_MS);
    expect(server.asked).toEqual(["GET /v2", "GET /v2/"]);
  });

  test.each<[string, Route]>([
    ['"<!doctype html>", which is not JSON', says("<!doctype html>")],
    ['"2" for "apiversion", which must be "1"', says({ apiversion: "2" })],
    ["status 404", says("", 404)],
  ])("refuses %s", async (what, route) => {
    const { url } = await mock({ "/": route });
    await expect(checkServer(url, AMPLE_MS)).rejects.toThrow(`server at ${url} answered GET / with ${what}`);
  });

  test("says when the address is wrong", async () => {
    const { url, stop } = await mock();
    await expect(checkServer(url.replace("http", "https"), AMPLE_MS)).rejects.toThrow("it does not speak HTTPS");
    stop();
    await expect(checkServer(url, AMPLE_MS)).rejects.toThrow(`${url} did not answer GET /: nothing listens there`);
    await expect(checkServer("http://", AMPLE_MS)).rejects.toThrow("a server must be an address such as");
  });
});

test("a game asks its servers at once, and a fault repeats the last move, which at first is up", async () => {
  const answers = ["nonsense", { move: "right" }, "nonsense"];
  const waiting: ServerResponse[] = [];
  const together: Route = (response) => {
    if (waiting.push(response) === 2) waiting.splice(0).forEach(says(answers.shift()));
  };
  const servers = [await mock({ "/move": together }), await mock({ "/move": together })];
  const snakes = [1, 6].map(stackedAt);
  const entrants = readEntrants(servers.map(({ url }) => url));
  const referee = new Referee({ entrants, options: { preset: "battlesnake", snakes }, ticks: 3, moveMs: AMPLE_MS });
  onTestFinished(() => referee.close());
  const { seats } = await referee.play({ number: 1, seed: 1, seats: [0, 1], seatSeeds: [2, 3] });
  expect(seats.map(({ faults }) => faults)).toEqual([2, 2]);
  expect(servers[0].asked).toEqual(["GET /", "POST /start", ...Array(3).fill("POST /move"), "POST /end"]);
  expect(servers[0].bodies.slice(2).map(({ you }) => you.head)).toEqual([1, 2, 3].map((x) => ({ x, y: 6 })));
});

test("a server that sits out the match is sent nothing more", async () => {
  const server = await mock({ "/move": () => {} });
  const options = { preset: "battlesnake", wrap: true } as const;
  const referee = new Referee({ entrants: readEntrants([server.url]), options, ticks: 4, moveMs: 20 });
  onTestFinished(() => referee.close());
  const play = (number: number) => referee.play({ number, seed: 1, seats: [0], seatSeeds: [2] });
  await play(1);
  await play(2);
  server.stop();
  expect((await play(3)).seats[0].firstFaults).toMatchObject([{ kind: "skipped" }]);
});
