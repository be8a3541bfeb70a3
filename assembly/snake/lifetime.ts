// A game's memory: creating, cloning and destroying it.

import { refuse } from "../core/fault";
import { Grid } from "../core/grid";
import { HASH_START, mixWords } from "../core/hash";
import { allocate, allocateZeroed, release } from "../core/heap";
import { copyFields } from "../core/snapshot";
import { Fault, SetupWord } from "../layout";
import { GRAVE_BYTES, makeRoomForGraves } from "./battlesnake/graves";
import { markOwners } from "./body";
import { claimBytes } from "./collisions";
import { foodIndexBytes, LEAST_INDEXED_BYTES, resetFoodIndex } from "./food-index";
import { PAIR_BYTES } from "./portals";
import { rulesInForce } from "./setup";
import { copyBoard } from "./sparse";
import { copySpecials, specialListBytes } from "./specials";
import { reset } from "./start";
import { GAME_NUMBER_BYTES, SNAKE_NUMBER_BYTES, Snake, SnakeGame } from "./state";
import { allocateTwists, copyTwists } from "./twists/memory";
import { TWISTS } from "./twists/phases";

/** A snake may warp and eat in one tick, and have a wall built for that. */
const EVENTS_PER_SNAKE: u32 = 3;
/** It may also flip and tunnel, or push a crate that then ripens or breaks. The stones and the review add one each. */
const TWIST_EVENTS: u32 = 2;
/** The end of the game, and the special foods that can run out together, besides the listed ones. */
const OTHER_EVENTS: u32 = 5;

/** The parts that only some rules need. */
function allocateExtras(game: SnakeGame): bool {
  if (game.snakeCount > 1) {
    game.owners = allocate((<u64>game.grid.size) << 1);
    game.claims = allocate(claimBytes(game));
    if (!game.owners || !game.claims) return false;
    if (game.grid.size >= LEAST_INDEXED_BYTES) {
      game.foodIndex = allocate(foodIndexBytes(game.grid));
      if (!game.foodIndex) return false;
    }
  }
  const pairs = game.option(SetupWord.listedPortals) + game.option(SetupWord.scatteredPortals);
  if (pairs > 0) {
    game.portals = allocate(<u64>pairs * PAIR_BYTES);
    if (!game.portals) return false;
  }
  if (!game.hasSpecials) return true;
  game.specials = allocate(specialListBytes(game));
  return game.specials !== 0;
}

function allocateParts(game: SnakeGame, setup: usize, words: u32): bool {
  game.setup = allocate((<u64>words) << 2);
  if (!game.setup) return false;
  memory.copy(game.setup, setup, (<usize>words) << 2);
  game.setupWords = words;

  const snakeCount = game.option(SetupWord.snakeCount);
  const height = game.option(SetupWord.height);
  game.snakeCount = snakeCount;
  game.rules = rulesInForce(game);
  game.foodInRow = allocate((<u64>height) << 1);
  let events = snakeCount * EVENTS_PER_SNAKE + OTHER_EVENTS + game.option(SetupWord.listedSpecials);
  if (game.hasAny(TWISTS)) events += (snakeCount + 1) * TWIST_EVENTS;
  if (!game.foodInRow || !game.allocateBase(events)) return false;
  const grid = Grid.create(game.option(SetupWord.width), height, game.has(SetupWord.wrap));
  if (!grid) return false;
  game.grid = grid;
  return allocateExtras(game) && allocateTwists(game);
}

function allocateGame(setup: usize, words: u32): SnakeGame | null {
  const snakeBytes = <u64>load<u32>(setup + SetupWord.snakeCount * 4) * offsetof<Snake>();
  const game = changetype<SnakeGame | null>(allocateZeroed(offsetof<SnakeGame>() + snakeBytes));
  if (game !== null && allocateParts(game, setup, words)) return game;
  if (game) destroy(game);
  refuse(Fault.outOfMemory);
  return null;
}

/** The new game's handle, or 0 with the reason in `lastFault`. */
export function create(setup: usize, words: u32, seed: u32): usize {
  const game = allocateGame(setup, words);
  if (!game) return 0;
  game.fingerprint = mixWords(HASH_START, setup, words);
  if (reset(game, seed) === Fault.none) return changetype<usize>(game);
  destroy(game);
  return 0;
}

function copySnakes(game: SnakeGame, source: SnakeGame): bool {
  for (let i = 0; i < game.snakeCount; i++) {
    const from = source.snake(i);
    const to = game.snake(i);
    if (!game.makeRoom(to, from.mask + 1)) return false;
    from.copyOut(to.slots, game.grid.bytes - source.grid.bytes);
    to.count = from.count;
    to.findNewest();
    copyFields(to.numbers, from.numbers, SNAKE_NUMBER_BYTES);
  }
  return true;
}

/** The copy's handle, or 0 with the reason in `lastFault`. */
export function clone(source: SnakeGame): usize {
  const game = allocateGame(source.setup, source.setupWords);
  if (!game) return 0;
  copyFields(game.numbers, source.numbers, GAME_NUMBER_BYTES);
  const hasRoom = copySnakes(game, source) && makeRoomForGraves(game, source.graveCount);
  if (!hasRoom || (game.hasAny(TWISTS) && !copyTwists(game, source))) {
    destroy(game);
    refuse(Fault.outOfMemory);
    return 0;
  }
  game.fingerprint = source.fingerprint;
  game.copyBase(source);
  memory.copy(game.foodInRow, source.foodInRow, (<usize>game.grid.height) << 1);
  copyBoard(game, source);
  // Even a copy of nothing is a call out of WebAssembly.
  if (game.portals) memory.copy(game.portals, source.portals, <usize>source.portalPairs * PAIR_BYTES);
  if (game.graves) memory.copy(game.graves, source.graves, source.graveCount * GRAVE_BYTES);
  if (game.specials) copySpecials(game, source);
  markOwners(game);
  resetFoodIndex(game, true);
  return changetype<usize>(game);
}

/** Also takes a game whose parts were only partly allocated. */
export function destroy(game: SnakeGame): void {
  for (let i = 0; i < game.snakeCount; i++) release(game.snake(i).slots);
  release(game.graves);
  release(game.stones);
  release(game.pieces);
  release(game.specials);
  release(game.portals);
  release(game.foodIndex);
  release(game.claims);
  release(game.owners);
  release(changetype<usize>(game.grid));
  release(game.foodInRow);
  release(game.setup);
  game.releaseBase();
}
