// The quick way through the reflex's common tick, on an open board with nothing but apples: a move along a lane onto an
// empty cell. Every other tick goes to `reflex.ts` and the rules, and the tests hold the two equal.

import { kindOf, opposite } from "../../core/grid";
import { Cell } from "../../layout";
import { bodyByte, SnakeGame } from "../state";
import { cycleExit, Lanes } from "./lanes";
import { laneTowards, NO_GOAL, otherLane } from "./reflex";

/** Plays up to `count` common ticks of a snake with no coil, and returns how many there were. */
export function dash(game: SnakeGame, lanes: Lanes, goalX: i32, goalY: i32, count: i32): i32 {
  const grid = game.grid;
  const snake = game.snake(0);
  let head = snake.head;
  let heading = snake.heading;
  let x = grid.xOf(head);
  let y = grid.yOf(head);
  let done = 0;
  for (; done < count; done++) {
    const exits = lanes.exitsAt(x, y);
    let move = goalX === NO_GOAL ? cycleExit(exits) : inline.always(laneTowards(exits, goalX - x, goalY - y));
    const other = inline.always(otherLane(exits, move));
    let target = head + grid.step(move);
    if (kindOf(head + grid.step(other)) === Cell.food) break;
    if (kindOf(target) === Cell.snake && target !== snake.tail) {
      move = other;
      target = head + grid.step(other);
    }
    if (move === opposite(heading) || (load<u8>(target) !== Cell.empty && target !== snake.tail)) break;
    store<u8>(snake.advance(target), Cell.empty);
    store<u8>(target, bodyByte(move));
    head = target;
    heading = move;
    x += (move & 1) * (2 - move);
    y += (~move & 1) * (move - 1);
  }
  snake.heading = heading;
  if (done > 0) game.passTicks(done);
  return done;
}
