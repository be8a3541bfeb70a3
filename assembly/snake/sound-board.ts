// Whether the grid in a snapshot agrees with its options, its counts and its lists. One pass marks each cell that a list
// must name: bodies, special foods and portals. Each entry of a list then claims its cell, which takes the mark off. So
// none is claimed twice, and with as many entries as marks, the grid ends as it came.

import { EDGE, Grid, kindOf } from "../core/grid";
import { isWithin } from "../core/snapshot";
import { Cell, DETAIL_SHIFT, FoodKind, Move, SEALED, SetupWord } from "../layout";
import { isRinged } from "./autopilot/lanes";
import { portalByte } from "./portals";
import { listedWalls, word } from "./setup";
import { isSolid } from "./sight";
import {
  LISTED_LIFETIMES,
  mostSpecials,
  SPECIAL_BYTES,
  specialCell,
  specialTicksLeft,
  usualLifetime,
} from "./specials";
import { foodAt, SnakeGame } from "./state";

/** Added to the kinds from `snake` on, it gives the three that no cell has. */
const MARK: u8 = 3;
const HEADING_BITS = 3 << DETAIL_SHIFT;
const DETAIL_BITS = 15 << DETAIL_SHIFT;
/** By kind, the bits that a byte may have. */
const ALLOWED_BITS = memory.data<u8>([
  <u8>SEALED,
  EDGE,
  <u8>(Cell.snake | HEADING_BITS),
  <u8>(Cell.food | DETAIL_BITS),
  <u8>(Cell.portal | DETAIL_BITS),
  0,
  0,
  0,
]);
/** By kind, all ones if a cell that is not sealed belongs to the field. */
const IN_FIELD = memory.data<u8>([0xff, 0, 0xff, 0xff, 0, 0, 0, 0]);

/** The cell's byte if it is of this kind and was still marked; otherwise 0. */
export function claim(cell: usize, kind: Cell): u32 {
  const byte = <u32>load<u8>(cell) - MARK;
  if ((byte & Cell.mask) !== kind) return 0;
  store<u8>(cell, byte);
  return byte;
}

function count(lanes: v128): u32 {
  return popcnt<u32>(i8x16.bitmask(lanes));
}

function equalTo(bytes: v128, value: i32): v128 {
  return i8x16.eq(bytes, i8x16.splat(<i8>value));
}

function masked(bytes: v128, mask: i32): v128 {
  return v128.and(bytes, i8x16.splat(<i8>mask));
}

/** The frame and the sealed floor are the same with every seed and at every tick, so they must be those of `model`. */
function markCells(draft: SnakeGame, model: Grid, listed: u32): bool {
  const bytes = draft.grid.bytes;
  // Only a ghost gets onto sealed floor.
  const bodyBits = load<u8>(ALLOWED_BITS + Cell.snake) | <u8>(draft.hasSpecials ? SEALED : 0);
  const allowed = i8x16.replace_lane(v128.load64_zero(ALLOWED_BITS), <u8>Cell.snake, bodyBits);
  const inField = v128.load64_zero(IN_FIELD);
  let wrong = i8x16.splat(0);
  let free: u32 = 0;
  let foods: u32 = 0;
  let field: u32 = 0;
  let marked: u32 = 0;
  for (let at: usize = 0, size = model.size, modelBytes = model.bytes; at < size; at += 16) {
    const cells = v128.load(bytes + at);
    const usual = v128.load(modelBytes + at);
    const kinds = masked(cells, Cell.mask);
    const moved = v128.or(masked(v128.xor(cells, usual), SEALED), v128.xor(equalTo(cells, EDGE), equalTo(usual, EDGE)));
    wrong = v128.or(wrong, v128.or(moved, v128.andnot(cells, i8x16.swizzle(allowed, kinds))));
    const marks = v128.andnot(i8x16.gt_s(kinds, i8x16.splat(<i8>Cell.wall)), equalTo(cells, Cell.food));
    v128.store(bytes + at, i8x16.add(cells, masked(marks, MARK)));
    free += count(equalTo(cells, Cell.empty));
    foods += count(equalTo(kinds, Cell.food));
    field += count(i8x16.swizzle(inField, masked(cells, Cell.mask | SEALED)));
    marked += count(marks);
  }
  if (v128.any_true(wrong)) return false;
  return free === draft.free && foods === draft.foods && field === draft.field && marked === listed;
}

function hasItsWalls(draft: SnakeGame, game: SnakeGame): bool {
  if (draft.option(SetupWord.border) && !isRinged(draft)) return false;
  const walls = listedWalls(draft);
  for (let i: u32 = 0; i < draft.option(SetupWord.listedWalls); i++) {
    if (kindOf(draft.grid.atPoint(word(walls, i))) !== Cell.wall) return false;
  }
  const mayHaveMore = (draft.option(SetupWord.obstacles) | draft.option(SetupWord.buildsWalls)) !== 0;
  return mayHaveMore || draft.field + 2 * draft.portalPairs === game.field + 2 * game.portalPairs;
}

/** A scattered portal beside another could lead out of the field. */
function isClearAround(grid: Grid, cell: usize): bool {
  for (let way = Move.up; way < Move.none; way++) if (isSolid(grid.neighbour(cell, way))) return false;
  return true;
}

function claimPortals(draft: SnakeGame, game: SnakeGame): bool {
  const listed = draft.option(SetupWord.listedPortals);
  if (!isWithin(draft.portalPairs, listed, listed + draft.option(SetupWord.scatteredPortals))) return false;
  for (let i: u32 = 0; i < 2 * draft.portalPairs; i++) {
    const offset = word(draft.portals, i);
    const cell = draft.grid.bytes + offset;
    if (offset >= draft.grid.size || claim(cell, Cell.portal) !== portalByte(i >> 1)) return false;
    // Of two that are side by side, the later one sees the earlier.
    if (i < 2 * listed ? offset !== word(game.portals, i) : !isClearAround(draft.grid, cell)) return false;
  }
  return true;
}

/** At most one appears in a tick, so each further one runs out sooner. That is what keeps the list within its room. */
function claimSpecials(draft: SnakeGame): bool {
  if (draft.specialCount > mostSpecials(draft)) return false;
  const listed = draft.option(SetupWord.listedSpecials);
  const lifetime = usualLifetime(draft);
  for (let i: u32 = 0; i < draft.specialCount; i++) {
    const entry = draft.specials + <usize>i * SPECIAL_BYTES;
    const cell = specialCell(draft, i);
    if (load<u32>(entry) >= draft.grid.size || !claim(cell, Cell.food)) return false;
    const longest = i < listed ? lifetime * LISTED_LIFETIMES : lifetime - (i - listed);
    if (foodAt(cell) >= FoodKind.count || !isWithin(specialTicksLeft(draft, i), 1, longest)) return false;
    if (i > 0 && load<i64>(entry - SPECIAL_BYTES) - load<i64>(entry) < 0) return false;
  }
  return true;
}

function countFood(row: usize, width: i32): u32 {
  let foods: u32 = 0;
  for (let x = 0; x < width; x += 16) {
    const hits = i8x16.bitmask(equalTo(masked(v128.load(row + x), Cell.mask), Cell.food));
    foods += popcnt<u32>(hits & ((1 << min(width - x, 16)) - 1));
  }
  return foods;
}

/** If the rows that are said to have food hold all of it, the others need not be read. */
function hasSoundFood(draft: SnakeGame): bool {
  const grid = draft.grid;
  let foods: u32 = 0;
  for (let y = 0; y < grid.height; y++) {
    const inRow = <u32>load<u16>(draft.foodInRow + ((<usize>y) << 1));
    if (inRow > 0 && inRow !== countFood(grid.at(0, y), grid.width)) return false;
    foods += inRow;
  }
  const isStocked = draft.free === 0 || foods - draft.specialCount >= draft.option(SetupWord.foodCount);
  return foods === draft.foods && isStocked;
}

/** `draft` has the options of `game`. It leaves `bodyCells` marks, for the snakes to claim. */
export function hasSoundBoard(draft: SnakeGame, game: SnakeGame, bodyCells: u32): bool {
  return (
    markCells(draft, game.grid, bodyCells + draft.specialCount + 2 * draft.portalPairs) &&
    hasItsWalls(draft, game) &&
    claimPortals(draft, game) &&
    claimSpecials(draft) &&
    hasSoundFood(draft)
  );
}
