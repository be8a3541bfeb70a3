// Where the lists of a setup lie. `SetupWord` says what they hold.

import { SetupWord, StartWord } from "../layout";
import { SnakeGame } from "./state";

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

export function firstStart(game: SnakeGame): usize {
  return listedSpecials(game) + <usize>game.option(SetupWord.listedSpecials) * 8;
}

export function pointsOf(start: usize): usize {
  return start + StartWord.count * 4;
}

export function nextStart(start: usize): usize {
  return pointsOf(start) + <usize>word(start, StartWord.points) * 4;
}
