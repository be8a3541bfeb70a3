// One bot's move: it wishes for the way to its food, and takes the best that the dangers which it can see leave of it.

import { kindOf, opposite } from "../../core/grid";
import { Random } from "../../core/random";
import { Cause, Cell, FoodKind, Move, SEALED, SetupWord, Strength } from "../../layout";
import { dangerAt, landing, landingOf } from "../sight";
import { Snake, SnakeGame } from "../state";
import { gap, planRoute, spotFood, stepsToGoal } from "./forage";
import { holds, isFloor, isTasty, Mind } from "./mind";
import { isContested, nearestRival, standing } from "./rivals";
import { isAtFork, lackOfRoom } from "./room";
import { LONGEST_SEARCH } from "./search";

// What speaks for and against a move.
const TOWARDS_FOOD = 16;
const STRAIGHT_ON = 6;
const POISON = 1500;
const OUTSIDE_FIELD = 1000;
const CONTESTED = 20_000;
const OPENS_LATER = 400;
const TRAP = 40_000;
const PER_CELL_OF_TRAP = 100;

/** The most room that each strength looks for. */
const EASY_ROOM: u32 = 4;
const MEDIUM_ROOM: u32 = 96;
const HARD_ROOM: u32 = 512;
/** After this many detours a bot stops heading straight for its food, and plans a route. */
const PATIENCE: u8 = 16;
/** `hard` plans a short route whenever its food is this near. */
const PLANNING_STEPS = 20;
const FIRST_SEARCH: u32 = LONGEST_SEARCH >> 6;
const SHORT_SEARCH: u32 = 800;
/** From this hunger on, `hard` leaves its rival alone, or it might fence one off from the food for ever. */
const HUNGRY: u8 = 64;
const CLOSE_STEPS = 4;
const LONGEST_REST: u32 = 8;
/** Every so many ticks, a bot whose food is further off than that looks whether nearer food has turned up. */
const GLANCE_MASK: u32 = 63;

/** A short search is enough to get round a body. Only a bot that stays lost, as in a maze, pays for long ones. */
function findWayRound(game: SnakeGame, mind: Mind, head: usize, heading: Move): void {
  const limit = FIRST_SEARCH << mind.effort;
  if (planRoute(game, mind, head, heading, limit) || limit === LONGEST_SEARCH) return;
  mind.effort++;
  mind.detours = 0;
}

/** A bit for each move that leads towards the bot's food. */
function wish(game: SnakeGame, index: i32, mind: Mind, head: usize, random: Random): u32 {
  const grid = game.grid;
  const x = grid.xOf(head);
  const y = grid.yOf(head);
  const isClose = abs(x - mind.goalX) + abs(y - mind.goalY) <= CLOSE_STEPS;
  if (mind.goal && (isClose || mind.checksGoal(game, index)) && !isTasty(mind.goal)) {
    mind.forgetGoal();
    // It takes `easy` a moment to notice the next food.
    if (mind.is(Strength.easy)) mind.rest = <u8>random.below(LONGEST_REST);
  }
  if (mind.rest > 0) {
    mind.rest--;
    return 0;
  }
  const isDue = ((<u32>game.tick + index) & GLANCE_MASK) === 0 && mind.detours < PATIENCE && mind.effort === 0;
  const glances = isDue && stepsToGoal(grid, mind, head) > PLANNING_STEPS;
  if ((!mind.goal || glances) && !spotFood(game, mind, x, y) && !mind.goal) {
    mind.rest = <u8>random.below(LONGEST_REST);
    return 0;
  }
  const right = gap(x, mind.goalX, grid.width, grid.wraps);
  const down = gap(y, mind.goalY, grid.height, grid.wraps);
  if (mind.routeFrom !== head) mind.route = 0;
  if (mind.route <= 1) {
    const heading = game.snake(index).heading;
    if (mind.detours >= PATIENCE) findWayRound(game, mind, head, heading);
    else if (mind.is(Strength.hard) && abs(right) + abs(down) <= PLANNING_STEPS) {
      if (!planRoute(game, mind, head, heading, SHORT_SEARCH)) mind.detours = PATIENCE;
    }
  }
  if (mind.route > 1) return 1 << (<u32>mind.route & 3);
  return (
    (u32(down < 0) << Move.up) |
    (u32(right > 0) << Move.right) |
    (u32(down > 0) << Move.down) |
    (u32(right < 0) << Move.left)
  );
}

function roomWanted(mind: Mind, snake: Snake): u32 {
  if (mind.is(Strength.easy)) return EASY_ROOM;
  return mind.is(Strength.hard) ? min(2 * snake.length + 8, HARD_ROOM) : min(snake.length + 4, MEDIUM_ROOM);
}

/** What speaks against landing on `target`, which is not certain death. */
function risk(game: SnakeGame, snake: Snake, mind: Mind, target: usize, isForked: bool): i32 {
  let sum = 0;
  let from = target;
  if (load<u8>(target) !== Cell.empty) {
    if (holds(target, FoodKind.poison)) sum += POISON;
    if (load<u8>(target) & SEALED) sum += OUTSIDE_FIELD;
    if (holds(target, FoodKind.flip)) from = snake.tail;
    else isForked = isForked || snake.ghostLeft > 0;
  }
  if (!isForked && from === target) return sum;
  const lack = <i32>lackOfRoom(game, snake, from, roomWanted(mind, snake));
  return sum + (lack > 1 ? TRAP + lack * PER_CELL_OF_TRAP : lack * OPENS_LATER);
}

function remember(game: SnakeGame, mind: Mind, head: usize, move: Move, wished: u32): void {
  if (wished & (1 << move)) {
    if (mind.route <= 1) return;
    mind.route >>= 2;
    mind.routeFrom = landing(game, head, move, false);
  } else if (wished) {
    mind.route = 0;
    if (mind.detours < PATIENCE) mind.detours++;
  }
}

function weighMoves(game: SnakeGame, index: i32, mind: Mind, wished: u32, dice: u32): Move {
  const snake = game.snake(index);
  const head = snake.head;
  const heading = snake.heading;
  const hasRivals = game.snakeCount > 1;
  const fights = hasRivals && mind.is(Strength.hard) && mind.hunger++ < HUNGRY;
  const rival = fights ? nearestRival(game, snake) : null;
  const isForked = mind.is(Strength.hard) || snake.ghostLeft > 0 || inline.always(isAtFork(game, head, heading));
  // `easy` overlooks one head in four. So do all where meeting only makes both wait, which breaks a stand-off.
  const isFickle = mind.is(Strength.easy) || game.option(SetupWord.peaceful) !== 0;
  const givesWay = !isFickle || (dice & 12) !== 0;

  let best = heading;
  let bestMark = i32.MIN_VALUE;
  let side = (heading + 1 + (dice & 2)) & 3;
  for (let tried = 0; tried < 3; tried++) {
    const move = tried === 0 ? heading : side;
    side = opposite(side);
    let mark = (wished & (1 << move) ? TOWARDS_FOOD : 0) + (tried === 0 ? STRAIGHT_ON : 0);
    // With no rival to weigh, a mark can only fall from here.
    if (!rival && mark <= bestMark) continue;
    const target = inline.always(landingOf(game, snake, move));
    // Only `hard` looks whether a body is a tail that is leaving while it has a good move in hand.
    if (kindOf(target) === Cell.snake && bestMark >= 0 && !mind.is(Strength.hard)) continue;
    if (!isFloor(target) && dangerAt(game, index, target) !== Cause.none) continue;
    mark -= inline.always(risk(game, snake, mind, target, isForked));
    if (hasRivals && givesWay && isContested(game, snake, target, move, !mind.is(Strength.hard))) mark -= CONTESTED;
    if (rival) mark += standing(game, snake, rival, target);
    if (mark <= bestMark) continue;
    best = move;
    bestMark = mark;
  }
  return best;
}

/** Whether the cell ahead and the three round it are empty: then it is no fork, and no other head can come there. */
function isClearAhead(game: SnakeGame, head: usize, heading: Move): bool {
  const grid = game.grid;
  const front = head + grid.step(heading);
  if (load<u8>(front) !== Cell.empty) return false;
  const side = grid.step((heading + 1) & 3);
  return (load<u8>(front + side) | load<u8>(front - side) | load<u8>(front + grid.step(heading))) === Cell.empty;
}

/** The snake must be alive. */
export function choose(game: SnakeGame, index: i32, mind: Mind, random: Random): Move {
  const snake = game.snake(index);
  const head = snake.head;
  let move = snake.heading;
  const wished = inline.always(wish(game, index, mind, head, random));
  const isContent = !mind.is(Strength.hard) && (wished === 0 || (wished & (1 << move)) !== 0);
  if (!isContent || !inline.always(isClearAhead(game, head, move))) {
    move = weighMoves(game, index, mind, wished, random.next());
  }
  inline.always(remember(game, mind, head, move, wished));
  return move;
}
