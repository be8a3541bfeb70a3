import { expect, test } from "vitest";
import { createAutopilot, createBatch, createBots, createShooter, createSnake, Move } from "../../web/engine/index.ts";
import { inCorner } from "../support/routes.ts";
import { testLimit } from "./sides.ts";

function playing(options, look = (_game) => {}) {
  const game = createSnake({ seed: 1, ...options });
  try {
    look(game);
    game.step();
    expect(game.tick).toBe(1);
  } finally {
    game.dispose();
  }
}

const square = (side: number) => ({ width: side, height: side });
const cells = (count: number) => Array.from({ length: count }, (_, i) => ({ x: i % 512, y: 1 + (i >> 9) }));

testLimit("a board's side", 32_768, "from 2 to 32768", (width) => playing({ width, height: 64 }));
testLimit("tickMs", 60_000, "from 1 to 60000", (tickMs) => playing({ tickMs }));
testLimit("fastestTickMs", 60_000, "from 1 to 60000", (fastestTickMs) => playing({ tickMs: 60_000, fastestTickMs }));
testLimit("food", 2 ** 30, "from 0 to 1073741824", (food) => playing({ food }));
testLimit("goal", 1e9, "from 1 to 1000000000", (goal) => playing({ goal }));
testLimit("sprint", 86_400, "from 1 to 86400", (sprint) =>
  playing({ sprint }, (game) => expect(game.msLeft).toBe(sprint * 1000)),
);
testLimit("obstacles", 1e6, "from 0 to 1000000", (obstacles) => playing({ ...square(4096), obstacles }));
testLimit("portals", 1024, "from 0 to 1024", (portals) =>
  playing({ ...square(512), portals }, (game) => expect(game.portals()).toHaveLength(portals)),
);
testLimit("snakes, with bots", 50_000, "from 1 to 50000", (snakes) =>
  playing({ ...square(1024), snakes }, (game) => expect(createBots(game, "hard").moves()).toHaveLength(snakes)),
);
testLimit("listed special foods", 4096, "at most 4096", (count) =>
  playing({ ...square(512), food: cells(count).map((at) => ({ ...at, kind: "gold" })) }, (game) =>
    expect(game.food()).toHaveLength(count),
  ),
);
testLimit("listed pieces", 4000, "a list of 0 to 4000", (count) => {
  const pieces = cells(count).map((at, i) => ({ ...at, kind: i % 2 ? "key" : "chest", pair: 4000 - (i >> 1) }));
  playing({ ...square(512), pieces, food: 1000 }, (game) => expect(game.pieces()).toHaveLength(count / 2));
});
testLimit("apples under a twist", 1000, "at most 1000 apples with tunnels", (food) =>
  playing({ ...square(512), tunnels: true, food }, (game) => expect(game.food()).toHaveLength(2 * food)),
);

/** A list that takes no memory, for what must be refused unread. */
const sparse = (length: number) => Object.assign([], { [length - 1]: 0 });
const coil = (length: number, y = 0) => (length > 2 ** 24 ? sparse(length) : new Array(length).fill({ x: 0, y }));

testLimit("the points of a body", 2 ** 24, "16777216", (length) =>
  playing({ ...square(4096), food: 0, snakes: [{ body: coil(length), direction: "right" }] }),
);
testLimit("the points of all bodies", 2 ** 26, "at most 67108864 points together", (total) => {
  const each = 2 ** 22;
  const snakes = Array.from({ length: Math.ceil(total / each) }, (_, y) => ({
    body: total > 2 ** 26 ? sparse(Math.min(each, total - y * each)) : coil(each, y),
    direction: "right",
  }));
  playing({ ...square(4096), food: 0, snakes });
});
testLimit("the points that body() gives", 2 ** 24, "at most 16777216 cells", (end) =>
  playing({ ...square(4097), food: 0, snakes: inCorner(4097 ** 2 - 1) }, ({ snakes }) =>
    expect(snakes[0].body(0, end).length).toBe(end),
  ),
);
testLimit("the cells of toString()", 4096, "at most 16777216 cells", (height) =>
  playing({ width: 4096, height: Math.min(height, 16_384) }, (game) =>
    expect(String(game).length).toBe(4097 * height - 1),
  ),
);
testLimit("an autopilot's run", 1e9, "from 0 to 1000000000", (ticks) => {
  const game = createSnake(square(6));
  createAutopilot(game).run(ticks);
  expect(game.status).toBe("won");
});

function stepping(options) {
  const batch = createBatch({ count: 1, seed: 1, ...options });
  expect(batch.step(new Uint8Array(batch.count).fill(Move.none)).rewards.length).toBe(batch.count);
  batch.dispose();
}

testLimit("a batch's games", 2 ** 20, "from 1 to 1048576", (count) => stepping({ ...square(4), count }));
testLimit("a batch's cells", 1024, "at most 1024 with a board", (count) =>
  stepping({ ...square(512), vision: 1, count }),
);
testLimit("a batch's observations", 1028, "at most 1028 with a window", (count) => stepping({ vision: 255, count }));
testLimit("vision", 255, "from 1 to 255", (vision) => stepping({ vision }));
testLimit("maxSteps", 2 ** 32 - 1, "from 1 to 4294967295", (maxSteps) => stepping({ maxSteps }));
testLimit("a reward", 1e6, "from -1000000 to 1000000", (size) => stepping({ rewards: { food: size, death: -size } }));
testLimit("the shooter's stick", 127, "from -127 to 127", (most) => createShooter().step(0, most, -most));

test("run takes 100 million moves, and ten hours of buttons", () => {
  const snake = createSnake({ wrap: true, food: 0 });
  expect(snake.run(new Uint8Array(1e8).fill(Move.none))).toBe(1e8);
  const ship = createShooter({ mode: "original", practice: true });
  expect(ship.run(new Uint8Array(2_160_000))).toBe(2_160_000);
});

test("restore refuses 100 MB that only begin as a snapshot", () => {
  for (const game of [createSnake(), createShooter({ record: true })]) {
    const [hash, bytes] = [game.hash(), new Uint8Array(1e8)];
    bytes.set(game.snapshot());
    expect(() => game.restore(bytes)).toThrow("the snapshot is damaged");
    expect(game.hash()).toBe(hash);
  }
});
