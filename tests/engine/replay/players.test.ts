import { expect, test } from "vitest";
import { playReplay } from "../../../web/engine/index.ts";
import { withPlayers } from "../../../web/engine/replay/players.ts";
import { readReplay } from "../../../web/engine/replay/read.ts";
import { drawnRound } from "../../support/replays.ts";

const game = drawnRound();
const replay = game.replay();
const PLAYERS = [
  { name: "Ana", colour: 0 },
  { name: "Bo", colour: 5 },
];
/** Stored files hold this, so it is never regenerated. */
const LIST = "players 1;\nlist=0BtD2Cp,5BuD3;\nsum=7fcb9bbf;\n";
const playersIn = (text: string) => readReplay(text).players;

test("the players follow the replay's own text, which stays as it was", () => {
  expect(withPlayers(replay, PLAYERS)).toBe(replay + LIST);
  expect(readReplay(replay + LIST)).toMatchObject({ text: replay, players: PLAYERS });
  expect(playReplay(replay + LIST).hash()).toBe(game.hash());
  expect(withPlayers(replay, [])).toBe(replay);
  expect(playersIn(replay)).toEqual([]);
});

test("any name survives being quoted in a chat", () => {
  const names = ["<b>;a=1,\\n`", "🐍".repeat(16), "민준 さくら", "", "check=1;", "ouro replay 1;", "W", "z"];
  const players = names.map((name, colour) => ({ name, colour }));
  expect(playersIn(`Look:\r\n${withPlayers(replay, players).replace(/^/gm, "> ")}Good game`)).toEqual(players);
});

test("a name is cut to its limit, and loses its control characters", () => {
  const players = ["x".repeat(5000), "a\u202e\u0007\nb"].map((name) => ({ name, colour: 1 }));
  expect(playersIn(withPlayers(replay, players)).map(({ name }) => name)).toEqual(["x".repeat(16), "a b"]);
});

test.each([LIST.slice(0, -6), LIST.replace("=0", "=1"), LIST.replace("players 1", "players 2")])(
  "a damaged or newer list names nobody, and the replay still opens: %j",
  (list) => expect(readReplay(replay + list)).toMatchObject({ text: replay, players: [] }),
);
