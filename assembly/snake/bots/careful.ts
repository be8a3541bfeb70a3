// One bot's move under any twist, or when the quick rules of choose.ts have led it in circles. It searches for its way,
// and checks that it could go on after each move.

import { opposite } from "../../core/grid";
import { Random } from "../../core/random";
import { Cause, Move, SEALED, SetupWord, Strength } from "../../layout";
import { dangerAt } from "../danger";
import { landingOf } from "../movement";
import { HARMFUL_KINDS, holdsAnyOf } from "../specials";
import { Snake, SnakeGame } from "../state";
import { exitOf } from "../twists/apples";
import { CRATE } from "../twists/pieces";
import { errandMove } from "./errand";
import { countWaysOn, forecast, isMeal, LONGEST_WALK, movesAfter } from "./forecast";
import { Bot, isWorthEating, mealTicks } from "./goal";
import { CONTESTED, givesWay, HUNGRY, isContested, nearestRival, territoryScore } from "./rivals";
import { lookFrom } from "./sight";

// What adds to a move's score, and what is taken from it.
const ON_ERRAND = 64;
const STRAIGHT_ON = 2;
const PER_WAY_LEFT_OPEN = 4;
const STRAY_PUSH = 200;
const OUTSIDE_FIELD = 1000;
const HARMFUL_FOOD = 1500;
const SHORT_WALK = 2000;
/** For a move after which there is no other. One that leaves half the moves wanted is as bad as a contested one. */
const NO_WALK = 2 * CONTESTED;

/** How many moves each strength wants to be sure of. */
const EASY_WALK = 3;
const MEDIUM_WALK = 16;
const SPARE_MOVES = 12;
/** After this many moves away from its errand, a bot leaves the goal for a while, so as to come at it another way. */
const MOST_DETOURS: u8 = 4;
const EASY_REST: u32 = 8;
const LONGEST_REST: u32 = 24;

function walkWanted(game: SnakeGame, snake: Snake, bot: Bot, rival: Snake | null): i32 {
  if (bot.is(Strength.easy)) return EASY_WALK;
  if (bot.is(Strength.medium)) return MEDIUM_WALK;
  if (game.has(SetupWord.trail)) return rival ? MEDIUM_WALK : LONGEST_WALK;
  // Stones take long to crumble, so a room that they close must be larger.
  return min(((<i32>snake.length) << i32(game.has(SetupWord.statues))) + SPARE_MOVES, LONGEST_WALK);
}

/** The first move of the bot's errand, or `Move.none` while it idles or nothing can be had. */
function errandOf(game: SnakeGame, snake: Snake, bot: Bot, overdue: u32): Move {
  if (bot.rest > 0) bot.rest--;
  return bot.rest > 0 && !bot.goal ? Move.none : errandMove(game, snake, bot, overdue);
}

/** Chance shakes a waiting snake out of a loop that keeps its food shut off. */
function whimOf(bot: Bot, random: Random): Move {
  return bot.fasting > HUNGRY && random.below(4) === 0 ? <Move>random.below(4) : Move.none;
}

function remember(game: SnakeGame, snake: Snake, bot: Bot, move: Move, errand: Move, random: Random): void {
  const target = landingOf(game, snake, move);
  if (isWorthEating(target)) {
    bot.forgetGoal();
    // It takes `easy` a moment to notice the next food.
    bot.rest = bot.is(Strength.easy) && isMeal(target) ? <u8>random.below(EASY_REST) : 0;
  } else if (errand !== Move.none && move !== errand && bot.rest === 0 && ++bot.detours >= MOST_DETOURS) {
    bot.detours = 0;
    if (bot.fasting > HUNGRY) bot.rest = <u8>random.below(LONGEST_REST);
  }
}

function penaltyOn(target: usize, isOnErrand: bool): i32 {
  const byte = load<u8>(target);
  if (byte === CRATE) return isOnErrand ? 0 : STRAY_PUSH;
  return (holdsAnyOf(target, HARMFUL_KINDS) ? HARMFUL_FOOD : 0) + (byte & SEALED ? OUTSIDE_FIELD : 0);
}

/** The snake must be alive. */
export function chooseWithCare(game: SnakeGame, index: i32, bot: Bot, random: Random): Move {
  const snake = game.snake(index);
  lookFrom(index);
  // A trail scores by lasting, so only `easy` is tempted by food.
  const fills = game.has(SetupWord.trail) && !bot.is(Strength.easy);
  const overdue = fills ? 0 : ++bot.fasting / mealTicks(game, snake);
  const errand = fills ? Move.none : errandOf(game, snake, bot, overdue);
  const wish = errand === Move.none ? whimOf(bot, random) : errand;
  const fights = game.snakeCount > 1 && bot.is(Strength.hard) && bot.fasting < HUNGRY;
  const rival = fights ? nearestRival(game, snake) : null;
  const heedsHeads = game.snakeCount > 1 && givesWay(game, bot, random.next());
  const walk = walkWanted(game, snake, bot, rival);

  let best = snake.heading;
  let bestScore = i32.MIN_VALUE;
  const first = wish === Move.none ? snake.heading : wish;
  for (let turn = 0; turn < 4; turn++) {
    const move = (first + turn) & 3;
    const target = landingOf(game, snake, move);
    if (move === opposite(snake.heading) || dangerAt(game, index, move, target) !== Cause.none) continue;
    const exit = exitOf(game, target);
    let score = (move === wish ? ON_ERRAND : 0) + (move === snake.heading ? STRAIGHT_ON : 0);
    score -= penaltyOn(target, move === errand);
    if (heedsHeads && isContested(game, snake, exit, move, false)) score -= CONTESTED;
    if (rival) score += territoryScore(game, snake, rival, exit, false);
    if (fills) {
      forecast(game, snake);
      score -= countWaysOn(game, exit, move, 2) * (rival ? 1 : PER_WAY_LEFT_OPEN);
    }
    if (score <= bestScore) continue;
    // The longer its food is overdue, the more a bot risks for it. In the end it takes one that may be its last.
    const wanted = move === errand && overdue > 1 ? walk >> min<u32>(2 * (overdue - 1), 31) : walk;
    const lack = wanted - movesAfter(game, snake, move, target, wanted);
    if (lack > 0) score -= SHORT_WALK + (lack * NO_WALK) / wanted;
    if (score <= bestScore) continue;
    best = move;
    bestScore = score;
  }
  if (!fills) remember(game, snake, bot, best, errand, random);
  return best;
}
