// The setup is the game's options as words: one for each `SetupWord`, and then the lists that the last of them count.
//
// A rule is in force when its word is not 0, and a mask of rules has the bit `1 << word` for each. A fast path holds
// the mask of the rules that it can play, and asks `game.mayHurry(mask)`. A new word is in no such mask, so games that
// use it take the full tick in rules.ts until a fast path is taught the rule.

import { SetupWord, StartWord } from "../layout";
import { SnakeGame } from "./state";

/** One snake among fixed walls and apples. Every fast path plays these. A new rule does not belong here. */
export const BASIC_RULES: u64 =
  (1 << SetupWord.width) |
  (1 << SetupWord.height) |
  (1 << SetupWord.border) |
  (1 << SetupWord.isLevel) |
  (1 << SetupWord.tickMs) |
  (1 << SetupWord.fastestTickMs) |
  (1 << SetupWord.foodCount) |
  (1 << SetupWord.obstacles) |
  (1 << SetupWord.listedWalls) |
  (1 << SetupWord.listedApples) |
  (1 << SetupWord.listedStarts);

export const PORTAL_RULES: u64 = (1 << SetupWord.listedPortals) | (1 << SetupWord.scatteredPortals);

/** The bit of `snakeCount` means that there are several snakes. */
export function rulesInForce(game: SnakeGame): u64 {
  if (SetupWord.count > 63) ERROR("A mask has only 63 bits for rules.");
  let rules: u64 = 0;
  for (let rule = 0; rule < SetupWord.count; rule++) {
    const off = u32(rule === SetupWord.snakeCount);
    if (game.option(rule) !== off) rules |= (<u64>1) << rule;
  }
  return rules;
}

export function word(list: usize, index: u32): u32 {
  return load<u32>(list + ((<usize>index) << 2));
}

export function listedWalls(game: SnakeGame): usize {
  return game.setup + SetupWord.count * 4;
}

export function listedPortals(game: SnakeGame): usize {
  return listedWalls(game) + <usize>game.option(SetupWord.listedWalls) * 4;
}

export function listedApples(game: SnakeGame): usize {
  return listedPortals(game) + <usize>game.option(SetupWord.listedPortals) * 8;
}

export function listedSpecials(game: SnakeGame): usize {
  return listedApples(game) + <usize>game.option(SetupWord.listedApples) * 4;
}

export function listedPieces(game: SnakeGame): usize {
  return listedSpecials(game) + <usize>game.option(SetupWord.listedSpecials) * 8;
}

export function firstStart(game: SnakeGame): usize {
  return listedPieces(game) + <usize>game.option(SetupWord.listedPieces) * 8;
}

export function pointsOf(start: usize): usize {
  return start + StartWord.count * 4;
}

export function nextStart(start: usize): usize {
  return pointsOf(start) + <usize>word(start, StartWord.points) * 4;
}

/** This list and the next are found from the end, since the starts differ in size. */
export function listedHealths(game: SnakeGame): usize {
  return game.setup + <usize>(game.setupWords - game.snakeCount) * 4;
}

export function listedHazards(game: SnakeGame): usize {
  return listedHealths(game) - <usize>game.option(SetupWord.listedHazards) * 4;
}
