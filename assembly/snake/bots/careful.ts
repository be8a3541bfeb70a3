// One bot's move under any twist or Battlesnake's rules, or when the quick rules of choose.ts have led it in circles. It
// searches for its way, and checks that it could go on after each move. Near a rival, `expert` then has duel.ts choose.

import { EDGE } from "../../core/grid";
import { Random } from "../../core/random";
import { Cause, Move, SEALED, SetupWord, Strength } from "../../layout";
import { dangerAt } from "../danger";
import { landingOf } from "../movement";
import { HARMFUL_KINDS, holdsAnyOf, reversingKinds } from "../specials";
import { isSolid, Snake, SnakeGame } from "../state";
import { exitOf } from "../twists/apples";
import { CRATE } from "../twists/pieces";
import { addOpening, bestOpening, forgetOpenings } from "./duel";
import { CROWD, errandMove } from "./errand";
import { countWaysOn, forecast, isMeal, LONGEST_WALK, movesAfter } from "./forecast";
import { Bot, isWorthEating, LONGEST_REST, mealTicks } from "./goal";
import { damageAt, isStarving, wayBack } from "./health";
import { CONTESTED, givesWay, HUNGRY, isContested, nearestRival, territoryScore } from "./rivals";
import { isRace, setScene, spotOf, WALL } from "./scene";
import { isHidden, lookFrom } from "./sight";

// What adds to a move's score, and what is taken from it.
const ON_ERRAND = 64;
const STRAIGHT_ON = 2;
const PER_WAY_LEFT_OPEN = 4;
const NARROW_IN_THE_DARK = 100;
const STRAY_PUSH = 200;
const STRAY_HAZARD = 200;
const OUTSIDE_FIELD = 1000;
const HARMFUL_FOOD = 1500;
const SHORT_WALK = 2000;
/** For a move after which there is no other. One that leaves half the moves wanted is as bad as a contested one. */
const NO_WALK = 2 * CONTESTED;

// A search knows more of food and traps than an errand and a walk do, so in a duel these count for little.
const DUELLING_ON_ERRAND = 8;
const RACING_ON_ERRAND = 300;
const DUELLING_NO_WALK = 100;

/** What `expert` may spend on a search: see ground.ts. */
const DUEL_WORK: u32 = 10_000;
const DUEL_WORK_IN_CROWD: u32 = 2000;
const DEADLOCK_TICKS: u8 = 128;
/** How often a bot whose meal is long overdue wanders off, in the time that a meal may take. */
const BREAKS_PER_MEAL: u32 = 3;

/** How many moves each strength wants to be sure of. */
const EASY_WALK = 3;
const MEDIUM_WALK = 16;
const SPARE_MOVES = 12;
/** Under `trail` there is nothing to wait for, so `medium` looks further. */
const MEDIUM_TRAIL_WALK = 48;

function walkWanted(game: SnakeGame, snake: Snake, bot: Bot, rival: Snake | null): i32 {
  if (bot.is(Strength.easy)) return EASY_WALK;
  if (bot.is(Strength.medium)) return game.has(SetupWord.trail) ? MEDIUM_TRAIL_WALK : MEDIUM_WALK;
  if (game.has(SetupWord.trail)) return rival ? MEDIUM_TRAIL_WALK : LONGEST_WALK;
  // Stones take long to crumble, so a room that they close must be larger.
  return min(((<i32>snake.length) << i32(game.has(SetupWord.statues))) + SPARE_MOVES, LONGEST_WALK);
}

/** Chance shakes a waiting snake out of a loop that keeps its food shut off. */
function whimOf(bot: Bot, random: Random): Move {
  return bot.fasting > HUNGRY && random.below(4) === 0 ? <Move>random.below(4) : Move.none;
}

/** An errand can itself be a loop, as when the way round a crate always leaves the body in front of it. */
function breaksOff(game: SnakeGame, snake: Snake, overdue: u32, random: Random): bool {
  return overdue > 1 && random.below(mealTicks(game, snake) / BREAKS_PER_MEAL) === 0;
}

function remember(bot: Bot, target: usize, random: Random): void {
  if (bot.rest > 0) bot.rest--;
  if (!isWorthEating(target)) return;
  bot.forgetGoal();
  // It takes `easy` a moment to notice the next food.
  if (bot.is(Strength.easy) && isMeal(target)) bot.rest = <u8>random.below(LONGEST_REST);
}

/** A bot with no safe move may have chosen the frame, beyond which there are no cells to read. */
function mayMeetRival(game: SnakeGame, snake: Snake, move: Move): bool {
  const target = landingOf(game, snake, move);
  return load<u8>(target) !== EDGE && isContested(game, snake, target, move, false);
}

/** Two bots that each give way would shadow each other for ever. So now and then one lets the other go first. */
function standsBack(game: SnakeGame, snake: Snake, bot: Bot, errand: Move, random: Random): bool {
  if (errand === Move.none || bot.fasting <= HUNGRY || game.snakeCount === 1) return false;
  return mayMeetRival(game, snake, errand) && random.below(4) === 0;
}

/** Peaceful snakes that make for one cell both wait. If neither has a better move, one must wait on purpose. */
function waitInstead(game: SnakeGame, index: i32, chosen: Move, random: Random): Move {
  const snake = game.snake(index);
  if (!mayMeetRival(game, snake, chosen) || random.below(4) !== 0) return chosen;
  for (let move = Move.up; move < Move.none; move++) {
    if (move === wayBack(game, snake)) continue;
    if (dangerAt(game, index, move, landingOf(game, snake, move)) !== Cause.none) return move;
  }
  return chosen;
}

/** Whether there is no choice of ways from a cell. A rival that is out of sight may close such a lane. */
function isNarrow(game: SnakeGame, snake: Snake, cell: usize, heading: Move): bool {
  forecast(game, snake);
  return countWaysOn(game, cell, heading, 2) < 2;
}

function penaltyOn(game: SnakeGame, target: usize, isOnErrand: bool): i32 {
  const byte = load<u8>(target);
  if (byte === CRATE) return isOnErrand ? 0 : STRAY_PUSH;
  if (!isOnErrand && !isMeal(target) && damageAt(game, target) > 0) return STRAY_HAZARD;
  return (holdsAnyOf(target, HARMFUL_KINDS) ? HARMFUL_FOOD : 0) + (byte & SEALED ? OUTSIDE_FIELD : 0);
}

/** Whether the scene shows what each of the snake's moves would do. It knows no push, flip or tunnel. */
function isInScene(game: SnakeGame, snake: Snake): bool {
  for (let move = Move.up; move < Move.none; move++) {
    const target = landingOf(game, snake, move);
    if (load<u8>(target) === CRATE || holdsAnyOf(target, reversingKinds(game))) return false;
    if (exitOf(game, target) !== target || (!isSolid(target) && spotOf(game.grid, target) === WALL)) return false;
  }
  return true;
}

/** What keeping to its errand is worth in a duel. It grows with hunger. */
function errandMerit(bot: Bot): i32 {
  return (isRace ? RACING_ON_ERRAND : DUELLING_ON_ERRAND) + <i32>(bot.fasting >> 1);
}

/** A search always finds some risk in a meal. So once nobody has eaten for long, `expert` does without for a while. */
function isDeadlocked(bot: Bot, overdue: u32): bool {
  bot.hunger = bot.goal !== 0 && !isWorthEating(bot.goal) && load<u8>(bot.goal) !== CRATE ? 0 : bot.hunger + 1;
  return overdue > 1 && bot.hunger >= DEADLOCK_TICKS;
}

/** The rival that `expert` searches against, with the scene set. Null if it is to move as `hard` would. */
function opponentOf(game: SnakeGame, snake: Snake): Snake | null {
  if (game.snakeCount === 1) return null;
  const opponent = setScene(game, snake);
  return opponent && isInScene(game, snake) ? opponent : null;
}

/** The snake must be alive. */
export function chooseWithCare(game: SnakeGame, index: i32, bot: Bot, random: Random): Move {
  const snake = game.snake(index);
  lookFrom(index);
  // A trail scores by lasting, so only `easy` is tempted by food.
  const fills = game.has(SetupWord.trail) && !bot.is(Strength.easy);
  const overdue = fills ? 0 : ++bot.fasting / mealTicks(game, snake);
  const starves = isStarving(game, snake);
  const dice = random.next();
  // Ground is all that a trail can win, so there `medium` fights too, in every other move.
  const isKeen = bot.isKeen || (fills && (dice & 1) !== 0);
  const opponent = bot.searches(game) && !isDeadlocked(bot, overdue) ? opponentOf(game, snake) : null;
  const fights = !opponent && game.snakeCount > 1 && isKeen && bot.fasting < HUNGRY && !starves;
  const rival = fights ? nearestRival(game, snake) : null;
  const heedsHeads = game.snakeCount > 1 && givesWay(game, bot, dice);
  const walk = walkWanted(game, snake, bot, rival);
  // The longer its meal is overdue, the more a bot risks for it. In the end it takes one that may be its last.
  const daring = walk >> (overdue > 1 ? min<u32>(2 * (overdue - 1), 31) : u32(starves));
  const rests = bot.rest > 0 && !starves && damageAt(game, snake.head) <= 0;
  const errand = fills || rests ? Move.none : errandMove(game, snake, bot, overdue, daring);
  if (standsBack(game, snake, bot, errand, random) || breaksOff(game, snake, overdue, random))
    bot.rest = <u8>LONGEST_REST;
  const wish = errand === Move.none ? whimOf(bot, random) : errand;

  forgetOpenings();
  let best = snake.heading;
  let bestScore = i32.MIN_VALUE;
  const first = wish === Move.none ? snake.heading : wish;
  for (let turn = 0; turn < 4; turn++) {
    const move = (first + turn) & 3;
    const target = landingOf(game, snake, move);
    if (move === wayBack(game, snake)) continue;
    // A portal or a ghost's jump may lead beyond the light.
    if (dangerAt(game, index, move, target) !== Cause.none && !isHidden(game, target)) continue;
    const exit = exitOf(game, target);
    let score =
      (move === wish ? (opponent ? errandMerit(bot) : ON_ERRAND) : 0) + (move === snake.heading ? STRAIGHT_ON : 0);
    score -= penaltyOn(game, target, move === errand);
    if (heedsHeads && isContested(game, snake, target, move, false)) score -= CONTESTED;
    if (rival) score += territoryScore(game, snake, rival, exit, false);
    // With no food to tell them apart, equal bots would mirror each other into a draw.
    if (fills && game.snakeCount > 1) score += (dice >> (8 + 2 * move)) & 3;
    // Hugging walls wastes least room, but leaves the open ground to a rival.
    if (fills && (game.snakeCount === 1 || fights)) {
      forecast(game, snake);
      score -= countWaysOn(game, exit, move, 2) * (rival ? 1 : PER_WAY_LEFT_OPEN);
    } else if (fights && game.has(SetupWord.dark) && isNarrow(game, snake, exit, move)) {
      score -= NARROW_IN_THE_DARK;
    }
    if (score <= bestScore) continue;
    // Only the errand knows the short way through hazards, to a meal or out.
    const isFetching = move === errand && damageAt(game, target) > 0 && !isMeal(target);
    const wanted = isFetching ? 0 : move === errand ? daring : walk;
    const lack = wanted - movesAfter(game, snake, move, target, wanted);
    if (opponent) {
      addOpening(move, spotOf(game.grid, target), score - (lack > 0 ? (lack * DUELLING_NO_WALK) / wanted : 0));
      continue;
    }
    if (lack > 0) score -= SHORT_WALK + (lack * NO_WALK) / wanted;
    if (score <= bestScore) continue;
    best = move;
    bestScore = score;
  }
  const searched = opponent ? bestOpening(game.snakeCount > CROWD ? DUEL_WORK_IN_CROWD : DUEL_WORK) : Move.none;
  if (searched !== Move.none) best = searched;
  if (game.has(SetupWord.peaceful) && (fills || overdue > 0)) best = waitInstead(game, index, best, random);
  if (!fills) remember(bot, landingOf(game, snake, best), random);
  return best;
}
