// What other snakes mean for a move.

import { kindOf } from "../../core/grid";
import { Cell, Move, SetupWord, Strength } from "../../layout";
import { landing, landingOf } from "../movement";
import { beginSearch, cellAt, enqueue, noteAt, queued } from "../search";
import { headingAt, isHead, Snake, SnakeGame } from "../state";
import { Bot, isWorthEating } from "./goal";
import { wayBack } from "./health";
import { isFloor, spread } from "./room";
import { isHidden } from "./sight";

/** What is taken from the score of a move that a rival's head may meet. */
export const CONTESTED = 20_000;
/** From this hunger on, `hard` leaves its rival alone, or it might fence one off from the food for ever. */
export const HUNGRY: u32 = 64;

/** In cells searched: how far a rival is noticed, and how much ground is shared out with it. */
const NOTICE: u32 = 200;
const GROUND: u32 = 360;
/** A snake is safe with this much more ground than its length. */
const SPARE_GROUND = 8;
const FAR_FOOD = 24;
// What a cell or a step is worth.
const PER_CELL = 1;
const PER_CELL_LACKING = 60;
const PER_CELL_DENIED = 20;
const PER_STEP_TO_FOOD = 24;

function rivalWithHeadOn(game: SnakeGame, snake: Snake, cell: usize): Snake | null {
  if (!inline.always(isHead(game, cell)) || isHidden(game, cell)) return null;
  const owner = game.snake(game.ownerOf(cell));
  return owner === snake ? null : owner;
}

/** Whether a body seems to run straight on from this cell. It may also be a head that is right behind a tail. */
function runsOn(game: SnakeGame, bodyCell: usize): bool {
  return load<u8>(bodyCell + game.grid.step(headingAt(bodyCell))) === load<u8>(bodyCell);
}

/**
 * Whether a snake that would survive the meeting, or die with this one, may move onto `target` too. `isHasty` trusts
 * `runsOn`, which mostly avoids reading the owners, and so a cache miss.
 */
export function isContested(game: SnakeGame, snake: Snake, target: usize, move: Move, isHasty: bool): bool {
  for (let turn = 3; turn < 6; turn++) {
    const side = (move + turn) & 3;
    const cell = inline.always(landing(game, target, side, false));
    if (kindOf(cell) !== Cell.snake || (isHasty && runsOn(game, cell))) continue;
    const rival = rivalWithHeadOn(game, snake, cell);
    if (rival !== null && rival.length >= snake.length) return true;
  }
  return false;
}

/** `easy` overlooks one head in four. In a peaceful game every bot does, which breaks stand-offs. */
export function givesWay(game: SnakeGame, bot: Bot, dice: u32): bool {
  return !(bot.is(Strength.easy) || game.has(SetupWord.peaceful)) || (dice & 12) !== 0;
}

/** The snake whose head is fewest steps away, if any is near. */
export function nearestRival(game: SnakeGame, snake: Snake): Snake | null {
  beginSearch(NOTICE);
  enqueue(snake.head, 0);
  for (let i: u32 = 0; i < queued() && queued() < NOTICE; i++) {
    for (let move = Move.up; move < Move.none; move++) {
      const next = inline.always(landing(game, cellAt(i), move, false));
      if (isFloor(next) || isHidden(game, next)) enqueue(next, 0);
      else if (rivalWithHeadOn(game, snake, next)) return game.snake(game.ownerOf(next));
    }
  }
  return null;
}

function lack(snake: Snake, ground: i32): i32 {
  return max(0, min(<i32>snake.length + SPARE_GROUND, <i32>GROUND / 4) - ground);
}

/**
 * The worth of moving to `target`, by the ground and the food that each of the two would then reach first. Each note
 * holds twice the steps, and 1 for the rival.
 */
export function territoryScore(game: SnakeGame, snake: Snake, rival: Snake, target: usize, seeksFood: bool): i32 {
  beginSearch(GROUND);
  // Whoever is queued first takes the cells that both reach at once.
  if (snake.length > rival.length) enqueue(target, 0);
  for (let move = Move.up; move < Move.none; move++) {
    const cell = landingOf(game, rival, move);
    if (move !== wayBack(game, rival) && cell !== target && (isFloor(cell) || isHidden(game, cell))) enqueue(cell, 1);
  }
  enqueue(target, 0);
  let theirs = 0;
  let toFood = FAR_FOOD;
  for (let i: u32 = 0; i < queued(); i++) {
    const note = noteAt(i);
    if (note & 1) theirs++;
    else if (seeksFood && isWorthEating(cellAt(i))) toFood = min(toFood, <i32>note >> 1);
    if (queued() < GROUND) spread(game, i, note + 2);
  }
  const ours = <i32>queued() - theirs;
  const squeeze = lack(rival, theirs) * PER_CELL_DENIED - lack(snake, ours) * PER_CELL_LACKING;
  return (ours - theirs) * PER_CELL + squeeze - toFood * PER_STEP_TO_FOOD;
}
