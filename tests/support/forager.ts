// Plays as a careful person does: by what is on screen, towards the best food in reach, and never into a pocket.
import type { Direction, Point, SnakeGame } from "../../web/engine/index.ts";

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
/** How many cells of detour a food is worth. */
const LURE = { apple: 1, gold: 3 };

function forage(game: SnakeGame): Direction | undefined {
  const { width, height } = game;
  const snake = game.snakes[0];
  const key = ({ x, y }: Point) => y * width + x;
  const partners = new Map(game.portals().flatMap(([a, b]) => [[key(a), b] as const, [key(b), a] as const]));
  const foods = new Map(game.food().map((food) => [key(food), food]));
  const freeAt = new Map(
    snake
      .body()
      .map((cell, index) => [key(cell), snake.length - index] as const)
      .reverse(),
  );

  function beyond(from: Point, direction: string): Point | undefined {
    let [x, y] = [from.x + STEPS[direction][0], from.y + STEPS[direction][1]];
    if (game.wrap) [x, y] = [(x + width) % width, (y + height) % height];
    if (x < 0 || y < 0 || x >= width || y >= height || game.cell(x, y) === "wall") return undefined;
    const partner = partners.get(key({ x, y }));
    return partner ? beyond(partner, direction) : { x, y };
  }

  function cost(move: Direction): number {
    const first = beyond(snake.head, move);
    if (!first) return 1e9;
    const ticks = new Map([[key(first), 1]]);
    const queue = [first];
    let nearest = 1000;
    for (const cell of queue) {
      const tick = ticks.get(key(cell)) as number;
      const food = foods.get(key(cell));
      if (food && LURE[food.kind] && tick <= (food.ticksLeft ?? tick))
        nearest = Math.min(nearest, tick / LURE[food.kind]);
      for (const direction in STEPS) {
        const next = beyond(cell, direction);
        if (!next || ticks.has(key(next)) || (freeAt.get(key(next)) ?? 0) > tick) continue;
        if (foods.get(key(next))?.kind === "poison") continue;
        ticks.set(key(next), tick + 1);
        queue.push(next);
      }
    }
    const cramped = Math.max(0, snake.length + 2 - queue.length);
    const poisoned = foods.get(key(first))?.kind === "poison";
    return cramped * 10_000 + (poisoned ? 5000 : 0) + nearest + (move === snake.direction ? 0 : 0.01);
  }

  return game
    .safeMoves()
    .map((move) => ({ move, cost: cost(move) }))
    .sort((a, b) => a.cost - b.cost)[0]?.move;
}

export function playOut(game: SnakeGame, lastTick = 3000): SnakeGame {
  while (game.status === "running" && game.tick < lastTick) game.step(forage(game));
  return game;
}

/** Floor with one way in, where an apple could only be eaten by dying. */
export function deadEnds(game: SnakeGame): Point[] {
  const { width, height, wrap } = game;
  const isOpen = (x: number, y: number) =>
    (wrap || (x >= 0 && y >= 0 && x < width && y < height)) &&
    game.cell((x + width) % width, (y + height) % height) !== "wall";
  const cells = Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));
  return cells.filter(
    ({ x, y }) => isOpen(x, y) && Object.values(STEPS).filter(([dx, dy]) => isOpen(x + dx, y + dy)).length < 2,
  );
}
