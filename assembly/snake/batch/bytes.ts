// What one snake of any game sees, as `Seen` bytes. Batches and `game.observe` both come here.

import { Seen, SetupWord } from "../../layout";
import { listedHazards, word } from "../setup";
import { SnakeGame } from "../state";
import { frame } from "./frame";
import { SEEN_TWISTS, showTwists } from "./twists";
import { putView } from "./view";

function showOthers(game: SnakeGame): void {
  for (let index = 0; index < game.snakeCount; index++) {
    const snake = game.snake(index);
    if (index === frame.viewer || snake.count === 0) continue;
    for (let i: u32 = 0; i < snake.count - 1; i++) frame.put(frame.placeOf(snake.at(i)), 0, <u8>Seen.otherBody);
    frame.put(frame.placeOf(snake.head), 0, <u8>(Seen.otherHead + snake.heading));
  }
}

function showHazards(game: SnakeGame): void {
  for (let i: u32 = 0; i < game.option(SetupWord.listedHazards); i++) {
    frame.put(frame.placeOfPoint(word(listedHazards(game), i)), 0xff, <u8>Seen.hazard);
  }
}

/** It may write a vector beyond the observation's end. */
export function observeBytes(game: SnakeGame, viewer: i32, vision: i32, target: usize): void {
  putView(game, viewer, vision, target);
  if (game.snakeCount === 1 && !game.hasAny(SEEN_TWISTS) && !game.has(SetupWord.listedHazards)) return;
  frame.open(game, viewer, vision, target);
  showOthers(game);
  if (game.hasAny(SEEN_TWISTS)) showTwists(game);
  showHazards(game);
}
