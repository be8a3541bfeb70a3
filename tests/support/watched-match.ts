// A small match for the page of `ouro match --watch`.
import { MatchLog, type WatchedGame } from "../../cli/viewer.ts";
import { createSnake } from "../../web/engine/index.ts";
import { withPlayers } from "../../web/engine/replay/players.ts";

export const PLAYERS = ["<b>mine</b>.mjs", "http://127.0.0.1:8000/a/rather/long/path"];
export const FAULT = "threw <img src=x onerror=alert(1)>";

/** The second snake runs into the wall. The players swap seats after each game, and every third game has a fault. */
export function watchedGame(number: number): WatchedGame {
  const snakes = [0, 20].map((x, y) => ({ body: [{ x, y }], direction: "right" as const }));
  const game = createSnake({ width: 40, height: 30, snakes, food: 0, seed: number, record: true });
  while (game.status === "running") game.step();
  const players = number % 2 ? [1, 0] : [0, 1];
  const firstFaults = number % 3 ? [] : [{ tick: 4, message: FAULT }];
  const ticks = game.tick;
  const replay = withPlayers(
    game.replay(),
    players.map((colour) => ({ name: PLAYERS[colour], colour })),
  );
  game.dispose();
  return {
    number,
    ticks,
    isCapped: false,
    replay,
    seats: [
      { player: players[0], outcome: "win", faults: 0, firstFaults: [] },
      {
        player: players[1],
        outcome: "loss",
        death: { tick: ticks, cause: "wall" },
        faults: firstFaults.length,
        firstFaults,
      },
    ],
  };
}

export function watchedMatch(played: number, planned = 60): MatchLog {
  const standing = { wins: 1530, losses: 1470, draws: 0, faults: 10, rating: 1504.2, interval: [1391, 1617] as const };
  const log = new MatchLog({ players: PLAYERS, games: planned, standings: () => [standing, standing] });
  for (let number = 1; number <= played; number++) log.add(watchedGame(number));
  return log;
}

/** Four snakes head right under Battlesnake's rules. The first enters a double hazard at tick 2, and dies of it at 5. */
export function hazardousRound(width = 11): string {
  const snakes = [2, 4, 6, 8].map((y) => ({ body: [2, 1, 0].map((x) => ({ x, y })), direction: "right" as const }));
  const row = (y: number) => [4, 5, 6, 7, 8].map((x) => ({ x, y }));
  const hazards = [1, 2, 2, 3, 3, 3].flatMap(row);
  const options = { width, snakes, hazards, food: [{ x: 9, y: 9 }], foodSpawnChance: 0, seed: 1, record: true };
  using game = createSnake({ preset: "battlesnake", ...options });
  while (game.status === "running") game.step();
  return game.replay();
}
