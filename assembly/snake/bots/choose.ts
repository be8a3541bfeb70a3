// One bot's move in a game without twists, quick enough for an arena of thousands. It prefers the moves towards its
// food, and weighs each against the dangers that it can see.

import { Grid, kindOf, opposite } from "../../core/grid";
import { Random } from "../../core/random";
import { Cause, Cell, DETAIL_SHIFT, FoodKind, Move, SEALED, Strength } from "../../layout";
import { dangerAt } from "../danger";
import { landing, landingOf } from "../movement";
import { LONGEST_SEARCH } from "../search";
import { HARMFUL_KINDS, holdsAnyOf, REVERSING_KINDS } from "../specials";
import { headingAt, Snake, SnakeGame } from "../state";
import { Bot, findGoal, isWorthEating, LONGEST_REST, mealTicks, planRoute, stepsToGoal } from "./goal";
import { CONTESTED, givesWay, HUNGRY, isContested, nearestRival, territoryScore } from "./rivals";
import { isAtFork, isFloor, lackOfRoom } from "./room";
import { gap } from "./sight";

const APPLE: u8 = <u8>(Cell.food | (FoodKind.apple << DETAIL_SHIFT));

// What adds to a move's score, and what is taken from it.
const TOWARDS_FOOD = 16;
const STRAIGHT_ON = 6;
const HARMFUL_FOOD = 1500;
const OUTSIDE_FIELD = 1000;
const OPENS_LATER = 400;
const TRAP = 40_000;
const PER_CELL_OF_TRAP = 100;

/** The most room that each strength looks for. */
const EASY_ROOM: u32 = 4;
const MEDIUM_ROOM: u32 = 96;
const HARD_ROOM: u32 = 512;
/** After this many detours a bot stops heading straight for its food, and plans a route. */
const MOST_DETOURS: u8 = 16;
/** `hard` plans a short route whenever its food is this near. */
const PLANNING_STEPS = 20;
const FIRST_SEARCH: u32 = LONGEST_SEARCH >> 6;
const SHORT_SEARCH: u32 = 800;
const CLOSE_STEPS = 4;
/** Every 64 ticks, a bot whose food is beyond `PLANNING_STEPS` checks whether nearer food has appeared. */
const LOOK_AGAIN_MASK: u32 = 63;

/** A short search is enough to get round a body. Only a bot that stays lost, as in a maze, pays for long ones. */
function findWayRound(game: SnakeGame, bot: Bot, head: usize, heading: Move): void {
  const limit = FIRST_SEARCH << bot.effort;
  if (planRoute(game, bot, head, heading, limit) || limit === LONGEST_SEARCH) return;
  bot.effort++;
  bot.detours = 0;
}

/** Notices an overdue meal. Returns whether to look for nearer food. */
function takeStock(game: SnakeGame, snake: Snake, bot: Bot): bool {
  if (!bot.goal) return false;
  bot.fasting += LOOK_AGAIN_MASK + 1;
  bot.isLost = bot.fasting > mealTicks(game, snake);
  return bot.detours < MOST_DETOURS && bot.effort === 0 && stepsToGoal(game.grid, bot, snake.head) > PLANNING_STEPS;
}

/** A bit for each move that leads towards the bot's food. */
function preferredMoves(game: SnakeGame, index: i32, bot: Bot, head: usize, random: Random): u32 {
  const grid = game.grid;
  const x = grid.xOf(head);
  const y = grid.yOf(head);
  const isClose = abs(x - bot.goalX) + abs(y - bot.goalY) <= CLOSE_STEPS;
  if (bot.goal && (isClose || bot.checksGoal(game, index)) && !isWorthEating(bot.goal)) {
    bot.forgetGoal();
    // It takes `easy` a moment to notice the next food.
    if (bot.is(Strength.easy)) bot.rest = <u8>random.below(LONGEST_REST);
  }
  if (bot.rest > 0) {
    bot.rest--;
    return 0;
  }
  const looksAgain = ((<u32>game.tick + index) & LOOK_AGAIN_MASK) === 0 && takeStock(game, game.snake(index), bot);
  if ((!bot.goal || looksAgain) && !findGoal(game, bot, x, y) && !bot.goal) {
    bot.rest = <u8>random.below(LONGEST_REST);
    return 0;
  }
  const right = gap(x, bot.goalX, grid.width, grid.wraps);
  const down = gap(y, bot.goalY, grid.height, grid.wraps);
  if (bot.routeFrom !== head) bot.route = 0;
  if (bot.route <= 1) {
    const heading = game.snake(index).heading;
    if (bot.detours >= MOST_DETOURS) findWayRound(game, bot, head, heading);
    else if (bot.isKeen && abs(right) + abs(down) <= PLANNING_STEPS) {
      if (!planRoute(game, bot, head, heading, SHORT_SEARCH)) bot.detours = MOST_DETOURS;
    }
  }
  if (bot.route > 1) return 1 << (<u32>bot.route & 3);
  return (
    (u32(down < 0) << Move.up) |
    (u32(right > 0) << Move.right) |
    (u32(down > 0) << Move.down) |
    (u32(right < 0) << Move.left)
  );
}

function roomWanted(bot: Bot, snake: Snake): u32 {
  if (bot.is(Strength.easy)) return EASY_ROOM;
  return bot.isKeen ? min(2 * snake.length + 8, HARD_ROOM) : min(snake.length + 4, MEDIUM_ROOM);
}

/** The penalty for landing on `target`, which is not certain death. */
function risk(game: SnakeGame, snake: Snake, bot: Bot, target: usize, isForked: bool): i32 {
  let sum = 0;
  let from = target;
  if (load<u8>(target) !== Cell.empty) {
    if (holdsAnyOf(target, HARMFUL_KINDS)) sum += HARMFUL_FOOD;
    if (load<u8>(target) & SEALED) sum += OUTSIDE_FIELD;
    if (holdsAnyOf(target, REVERSING_KINDS)) from = snake.tail;
    else isForked = isForked || snake.ghostLeft > 0;
  }
  if (!isForked && from === target) return sum;
  const lack = <i32>lackOfRoom(game, snake, from, roomWanted(bot, snake));
  return sum + (lack > 1 ? TRAP + lack * PER_CELL_OF_TRAP : lack * OPENS_LATER);
}

function remember(game: SnakeGame, bot: Bot, head: usize, move: Move, preferred: u32): void {
  if (preferred & (1 << move)) {
    if (bot.route <= 1) return;
    bot.route >>= 2;
    bot.routeFrom = landing(game, head, move, false);
  } else if (preferred) {
    bot.route = 0;
    if (bot.detours < MOST_DETOURS) bot.detours++;
  }
}

/** Whether a body seems to lead into this cell. It may also be a tail with a head right behind it. */
function isMidBody(grid: Grid, cell: usize): bool {
  return kindOf(cell) === Cell.snake && kindOf(cell - grid.step(headingAt(cell))) === Cell.snake;
}

function weighMoves(game: SnakeGame, index: i32, bot: Bot, preferred: u32, dice: u32): Move {
  const snake = game.snake(index);
  const head = snake.head;
  const heading = snake.heading;
  const hasRivals = game.snakeCount > 1;
  const fights = hasRivals && bot.isKeen && bot.hunger++ < <u8>HUNGRY;
  const rival = fights ? nearestRival(game, snake) : null;
  const isForked = bot.isKeen || snake.ghostLeft > 0 || inline.always(isAtFork(game, head, heading));
  const heedsHeads = hasRivals && inline.always(givesWay(game, bot, dice));

  let best = heading;
  let bestScore = i32.MIN_VALUE;
  // Straight on comes first, unless it leads into the middle of a body: that mostly spares asking whose it is.
  const straight = !bot.isKeen && isMidBody(game.grid, head + game.grid.step(heading)) ? 2 : 0;
  let side = (heading + 1 + ((dice & 2) ^ straight)) & 3;
  for (let tried = 0; tried < 3; tried++) {
    const move = tried === straight ? heading : side;
    side = opposite(side);
    let score = (preferred & (1 << move) ? TOWARDS_FOOD : 0) + (move === heading ? STRAIGHT_ON : 0);
    // With no rival to weigh, a score can only fall from here.
    if (!rival && score <= bestScore) continue;
    const target = inline.always(landingOf(game, snake, move));
    // Once a good move is known, only `hard` checks whether a body cell is a tail that is about to leave.
    if (kindOf(target) === Cell.snake && bestScore >= 0 && !bot.isKeen) continue;
    if (!isFloor(target) && dangerAt(game, index, move, target) !== Cause.none) continue;
    // Only a route knows where a portal leads. By the compass, a bot would go through it again and again.
    if (game.portalPairs > 0 && bot.route <= 1 && kindOf(game.grid.neighbour(head, move)) === Cell.portal) score = -1;
    score -= inline.always(risk(game, snake, bot, target, isForked));
    if (heedsHeads && isContested(game, snake, target, move, !bot.isKeen)) score -= CONTESTED;
    if (rival) score += territoryScore(game, snake, rival, target, true);
    if (score <= bestScore) continue;
    best = move;
    bestScore = score;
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

/** The move that scores most before any danger is weighed. */
function favouriteOf(heading: Move, preferred: u32): Move {
  const turns = preferred & ~(1 << opposite(heading));
  return select<Move>(heading, ctz<u32>(turns), u32(turns === 0) | (turns & (1 << heading)));
}

function floorBit(cell: usize): u32 {
  return u32(isFloor(cell));
}

/** Whether weighing would find nothing against a move: there is no fork, and only floor round a harmless target. */
function isPlainlySafe(grid: Grid, head: usize, heading: Move, move: Move): bool {
  const target = head + grid.step(move);
  const byte = load<u8>(target);
  if (byte !== Cell.empty && byte !== APPLE) return false;
  const front = head + grid.step(heading);
  const side = grid.step((heading + 1) & 3);
  const across = grid.step((move + 1) & 3);
  const isUnforked = floorBit(front) & floorBit(front + side) & floorBit(front - side);
  return (
    (isUnforked & floorBit(target + across) & floorBit(target - across) & floorBit(target + grid.step(move))) !== 0
  );
}

/** The snake must be alive. */
export function choose(game: SnakeGame, index: i32, bot: Bot, random: Random): Move {
  const snake = game.snake(index);
  const head = snake.head;
  let move = snake.heading;
  const preferred = inline.always(preferredMoves(game, index, bot, head, random));
  const goesStraight = !bot.isKeen && (preferred === 0 || (preferred & (1 << move)) !== 0);
  if (!goesStraight || !inline.always(isClearAhead(game, head, move))) {
    const dice = random.next();
    const favourite = favouriteOf(move, preferred);
    const isPlain = !bot.isKeen && snake.ghostLeft === 0 && isPlainlySafe(game.grid, head, move, favourite);
    move = isPlain ? favourite : weighMoves(game, index, bot, preferred, dice);
  }
  inline.always(remember(game, bot, head, move, preferred));
  return move;
}
