// Forgeries that need several changes to fit each other, which the fuzzing would seldom find.

import { describe, expect, test } from "vitest";
import { core } from "../../web/engine/core.ts";
import { createShooter, createSnake, Move } from "../../web/engine/index.ts";
import { splitSnapshot } from "../../web/engine/replay/recorder.ts";
import { gameOf } from "../support/pictures.ts";
import { expectRefusal } from "../support/refusals.ts";
import { HEADER_BYTES, resealed, UNSOUND, viewOfBytes, withTape } from "../support/snapshots.ts";

const SIZE_BYTES = 8;
const RANDOM_AT = HEADER_BYTES + core.GAME_EVENTS.value;
const RANDOM_BYTES = 16;
const EVENT_BYTES = 24;
const GAME_NUMBERS = [
  "field",
  "free",
  "foods",
  "specials",
  "pairs",
  "eaten",
  "alive",
  "winner",
  "ms",
  "pace",
  "paced",
  "pieces",
  "stones",
  "cratesOwed",
  "graves",
];
const SNAKE_NUMBERS = [
  "heading",
  "coil",
  "score",
  "cause",
  "ghostLeft",
  "returnsIn",
  "diedAt",
  "stonesDue",
  "unwornAndGloom",
  "health",
];
const [WALL, APPLE, PORTAL, SEALED] = [1, 3, 4, 0x80];
const body = (direction: string) => 2 | (Move[direction] << 3);

/** The parts of the snapshot of a game with one snake, by name. */
function partsOf(game, bytes: Uint8Array) {
  const view = viewOfBytes(bytes);
  const sizeAt = RANDOM_AT + RANDOM_BYTES + game.events().length * EVENT_BYTES;
  const numbersAt = sizeAt + SIZE_BYTES;
  const gridAt = numbersAt + 4 * GAME_NUMBERS.length;
  const countOf = (name: string) => view.getUint32(numbersAt + 4 * GAME_NUMBERS.indexOf(name), true);
  const piecesAt = bytes.length - 8 * (countOf("pieces") + countOf("stones"));
  const specialsAt = piecesAt - 8 * countOf("specials");
  const portalsAt = specialsAt - 8 * game.portals().length;
  const rowsAt = portalsAt - 2 * game.height;
  const bodyAt = rowsAt - 4 * view.getUint32(sizeAt, true);
  const snakeAt = bodyAt - 4 * SNAKE_NUMBERS.length;
  const offsetOf = (x: number, y: number) => (y + 1) * game.stride + x + 1;
  const addAt = (at: number, amount: number) => view.setInt32(at, view.getInt32(at, true) + amount, true);
  return {
    put: (x, y, byte) => view.setUint8(gridAt + offsetOf(x, y), byte),
    add(name: string, amount: number): void {
      if (name === "coil") addAt(sizeAt + 4, amount);
      const index = GAME_NUMBERS.indexOf(name);
      addAt(index < 0 ? snakeAt + 4 * SNAKE_NUMBERS.indexOf(name) : numbersAt + 4 * index, amount);
    },
    addToRow: (y, amount) => view.setUint16(rowsAt + 2 * y, view.getUint16(rowsAt + 2 * y, true) + amount, true),
    moveSegment: (fromTail, x, y) => view.setUint32(bodyAt + 4 * fromTail, offsetOf(x, y), true),
    movePortal: (index, x, y) => view.setUint32(portalsAt + 4 * index, offsetOf(x, y), true),
    // The stones follow the pieces.
    movePiece: (index, x, y) => view.setUint32(piecesAt + 8 * index, offsetOf(x, y), true),
    addToTraits: (index, amount) => addAt(piecesAt + 8 * index + 4, amount),
    prolongSpecial: (index, ticks) => addAt(specialsAt + 8 * index + 4, ticks),
  };
}

function forged(game, change: (parts: ReturnType<typeof partsOf>) => void): Uint8Array {
  const bytes = game.snapshot();
  change(partsOf(game, bytes));
  return resealed(bytes);
}

function expectUnsound(game, snapshot: Uint8Array): void {
  const [before, memory] = [game.snapshot(), core.bytesInUse()];
  expectRefusal(() => game.restore(snapshot), UNSOUND);
  expect([Buffer.compare(game.snapshot(), before), core.bytesInUse()]).toEqual([0, memory]);
}

test.each([createSnake, createShooter])("a generator of zeros, which would hang the game, is refused: %o", (create) => {
  const game = create({ seed: 1 });
  const zeroed = (from: number) => resealed(game.snapshot().fill(0, from, RANDOM_AT + RANDOM_BYTES));
  expectUnsound(game, zeroed(RANDOM_AT));
  game.restore(zeroed(RANDOM_AT + 1));
  expect(game.run(new Uint8Array(3).fill(1))).toBe(3);
});

test("bytes that understate their length are not copied past the room that was found for them", () => {
  const [game, neighbour] = [createSnake({ seed: 1 }), createSnake({ seed: 1 })];
  const bytes = new Uint8Array(1 << 19).fill(255);
  bytes.set(game.snapshot());
  game.restore(Object.defineProperty(bytes, "length", { value: game.snapshot().length }));
  expect(neighbour.snapshot()).toEqual(game.snapshot());
  expect([game.width, game.run(Uint8Array.of(Move.up))]).toEqual([neighbour.width, 1]);
});

describe("Snake", () => {
  const walls = [0, 1, 2, 3].map((y) => ({ x: 4, y }));
  const level = { width: 6, height: 4, walls, starts: [{ x: 0, y: 0, direction: "right" }] };
  const split = (options = {}) => createSnake({ level, seed: 1, food: [{ x: 2, y: 3 }], ...options });

  test("a state that is sound is taken, though no play led to it", () => {
    const game = gameOf("o>.. .... ..*.");
    game.restore(
      forged(game, ({ put, add, addToRow, moveSegment }) => {
        put(2, 2, 0);
        addToRow(2, -1);
        put(3, 1, APPLE);
        addToRow(1, 1);
        put(0, 0, 0);
        put(1, 1, body("up"));
        put(1, 0, body("up"));
        moveSegment(0, 1, 1);
        add("score", 7);
      }),
    );
    expect([String(game), game.score]).toEqual([".>..\n.o.*\n....", 7]);
  });

  test.each<[string, (parts: ReturnType<typeof partsOf>) => void]>([
    ["a gap", ({ put, moveSegment }) => [put(0, 0, 0), put(0, 2, body("right")), moveSegment(0, 0, 2)]],
    ["a cell that is listed twice", ({ moveSegment }) => moveSegment(0, 1, 0)],
    ["a segment outside the grid", ({ moveSegment }) => moveSegment(0, 0, 1e6)],
    ["a hole in the frame", ({ put, add }) => [put(4, 0, 0), add("field", 1), add("free", 1)]],
    ["a wall that no rule builds", ({ put, add }) => [put(0, 2, WALL), add("field", -1), add("free", -1)]],
    ["a portal with no partner", ({ put, add }) => [put(0, 2, PORTAL), add("field", -1), add("free", -1)]],
    ["food counted in another row", ({ addToRow }) => [addToRow(2, -1), addToRow(1, 1)]],
    ["too few apples", ({ put, add, addToRow }) => [put(2, 2, 0), addToRow(2, -1), add("foods", -1), add("free", 1)]],
    ["a coil that it never had", ({ add }) => add("coil", 2 ** 30)],
    ["a ghost, with no special foods", ({ add }) => add("ghostLeft", 1)],
    ["a dead snake that plays on", ({ add }) => [add("cause", 1), add("alive", -1)]],
  ])("%s is refused", (_, change) => {
    const game = gameOf("o>.. .... ..*.");
    expectUnsound(game, forged(game, change));
  });

  // The list is a key, a chest, a crate, a mark and the apple, and then comes the stone.
  test.each<[string, (parts: ReturnType<typeof partsOf>) => void]>([
    ["a key for no chest", ({ addToTraits }) => addToTraits(0, 1 << 16)],
    ["a key where there is an apple", ({ movePiece }) => movePiece(0, 7, 5)],
    ["a chest that is listed as a second key", ({ addToTraits }) => addToTraits(1, -1)],
    ["a crate that is not on the grid", ({ movePiece }) => movePiece(2, 0, 5)],
    ["a crate that no list names", ({ put, add }) => [put(0, 5, WALL | (2 << 3)), add("field", -1), add("free", -1)]],
    ["a mark outside the grid", ({ movePiece }) => movePiece(3, 0, 1e6)],
    ["a mark on the frame", ({ movePiece }) => movePiece(3, -1, 0)],
    ["a piece of no kind", ({ addToTraits }) => addToTraits(3, 5)],
    ["a twin, with no tunnels", ({ addToTraits }) => addToTraits(4, 2 << 16)],
    ["shields, without their rule", ({ addToTraits }) => addToTraits(4, 1 << 4)],
    ["a stone of no snake", ({ addToTraits }) => addToTraits(5, 1)],
    ["a stone that is worn past crumbling", ({ addToTraits }) => addToTraits(5, 4 << 16)],
    ["more stones to leave than the body has cells", ({ add }) => add("stonesDue", 3)],
    ["endless crates to come", ({ add }) => add("cratesOwed", 2 ** 30)],
    ["gloom, without the dark", ({ add }) => add("unwornAndGloom", 1 << 16)],
  ])("among twists, %s is refused", (_, change) => {
    const game = gameOf("o>..(.). ........ ...&._.. ........ .|...... .......*", { flying: true });
    game.restore(forged(game, () => {}));
    expectUnsound(game, forged(game, change));
  });

  test("only a ghost may lie on sealed floor", () => {
    const moveOver = ({ put, add, moveSegment }) => {
      put(0, 0, 0);
      put(5, 0, SEALED | body("right"));
      moveSegment(0, 5, 0);
      add("free", 1);
    };
    expectUnsound(split(), forged(split(), moveOver));
    const haunted = split({ specials: ["ghost"] });
    haunted.restore(forged(haunted, moveOver));
    expect(haunted.snakes[0].head).toEqual({ x: 5, y: 0 });
  });

  test("a level's walls stay, where others may be built", () => {
    const game = split({ walls: true });
    const moveWall = ({ put }) => [put(4, 1, 0), put(0, 3, WALL)];
    expectUnsound(game, forged(game, moveWall));
    game.restore(forged(game, ({ put, add }) => [put(0, 3, WALL), add("field", -1), add("free", -1)]));
    expect(game.cell(0, 3)).toBe("wall");
  });

  test("a scattered portal needs room round it", () => {
    const game = createSnake({ seed: 1, width: 30, height: 30, border: false, portals: 1 });
    const [[{ x, y }]] = game.portals();
    const movedTo = (to) =>
      forged(game, ({ put, movePortal }) => [put(x, y, 0), put(to, 1, PORTAL), movePortal(0, to, 1)]);
    expectUnsound(game, movedTo(0));
    game.restore(movedTo(1));
    expect(game.portals()[0][0]).toEqual({ x: 1, y: 1 });
  });

  test("special foods cannot last so long that their list would overflow", () => {
    const game = createSnake({ seed: 1, width: 900, height: 900, specials: ["fast"] });
    game.run(new Uint8Array(2).fill(Move.none));
    expect(
      game
        .food()
        .flatMap(({ ticksLeft = [] }) => ticksLeft)
        .sort(),
    ).toEqual([3599, 3600]);
    const prolonged = (...ticks) =>
      forged(game, ({ prolongSpecial }) => ticks.map((more, i) => prolongSpecial(i, more)));
    for (const snapshot of [prolonged(1, 0), prolonged(0, 1), prolonged(0, -3599), prolonged(-5, 0)]) {
      expectUnsound(game, snapshot);
    }
    game.restore(prolonged(0, -3598));
    game.step();
    expect(game.events()).toMatchObject([{ type: "expired", kind: "fast" }]);
  });
});

describe("a tape", () => {
  const game = createSnake({ seed: 1, wrap: true, record: true });
  game.run(Uint8Array.of(Move.up, Move.up, Move.left, Move.left));

  test.each<[string, (tape) => object]>([
    ["fewer ticks than its state", () => ({ ticks: 3 })],
    ["more ticks than its state", () => ({ ticks: 2 ** 40 })],
    ["a change past its end", ({ changes, nextSlot }) => ({ changes: `${changes}d`, nextSlot: nextSlot + 3 })],
    ["a wrong next slot", () => ({ nextSlot: 99 })],
    ["a wrong latest command", () => ({ held: Uint8Array.of(200) })],
    ["text that is no command", ({ changes }) => ({ changes: `${changes};x=` })],
  ])("with %s is refused", (_, change) => {
    expectUnsound(game, withTape(game.snapshot(), change));
  });

  test("as it was made is taken", () => {
    expect(splitSnapshot(game.snapshot(), game.recorder.encoding).tape).toEqual(game.recorder.tape);
  });

  test("that is full may have stopped before its state", () => {
    const full = createSnake({ seed: 1, width: 400, height: 400, snakes: 10_001, record: true });
    full.step();
    expect([splitSnapshot(full.snapshot(), full.recorder.encoding).tape.ticks, full.tick]).toEqual([0, 1]);
  });
});
