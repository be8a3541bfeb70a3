// The bots of one game, as the host calls them. They read the game and never change its state.

import { allocateZeroed } from "../../core/heap";
import { keep } from "../../core/keep";
import { Random } from "../../core/random";
import { Fault, Move, SetupWord, Status, Strength } from "../../layout";
import { LEAST_INDEXED_BYTES } from "../food-index";
import { SnakeGame } from "../state";
import { TWISTS } from "../twists/phases";
import { chooseWithCare } from "./careful";
import { choose } from "./choose";
import { Bot, isWorthEating } from "./goal";
import { BATCH, cells, fetchListed, listAhead } from "./prefetch";

/** The quick rules know nothing of these. */
const CAREFUL_RULES: u64 = TWISTS | ((<u64>1) << SetupWord.battlesnake);
const BOT_BYTES: usize = (offsetof<Bot>() + 7) & ~7;

/** One allocation: the generator, then a `Bot` for each snake. */
function botOf(team: Random, index: i32): Bot {
  return changetype<Bot>(changetype<usize>(team) + offsetof<Random>() + <usize>index * BOT_BYTES);
}

function teamBytes(count: i32): u32 {
  return <u32>(offsetof<Random>() + <usize>count * BOT_BYTES);
}

/** `strengths` has a byte for each snake. The handle is freed with `release`, and is 0 when memory has run out. */
export function create(strengths: usize, count: i32, seed: u32): usize {
  const handle = allocateZeroed(teamBytes(count));
  if (!handle) return 0;
  const team = changetype<Random>(handle);
  team.seed(seed);
  for (let i = 0; i < count; i++) botOf(team, i).strength = load<u8>(strengths + i);
  return handle;
}

function prefetch(team: Random, game: SnakeGame, start: i32, end: i32): void {
  let listed = cells;
  for (let i = start; i < end; i++) {
    const bot = botOf(team, i);
    if (game.snake(i).count > 0) listed = inline.always(listAhead(game, i, bot, listed));
  }
  fetchListed(listed);
}

function moveOf(game: SnakeGame, index: i32, bot: Bot, random: Random): Move {
  if (bot.isLost && !(bot.goal && isWorthEating(bot.goal))) bot.forgetGoal();
  const needsCare = bot.isLost || bot.searches(game) || game.hasAny(CAREFUL_RULES);
  return needsCare ? chooseWithCare(game, index, bot, random) : choose(game, index, bot, random);
}

/** Writes a `Move` for each snake to `moves`. A look-ahead puts the bots back with their game, which takes memory. */
export function think(team: Random, game: SnakeGame, moves: usize): Fault {
  const block = changetype<usize>(team);
  if (game.isNoting && !keep(game, block, block, teamBytes(game.snakeCount))) return Fault.outOfMemory;
  const isRunning = game.status === Status.running;
  for (let start = 0; start < game.snakeCount; start += BATCH) {
    const end = min(start + BATCH, game.snakeCount);
    if (game.grid.size >= LEAST_INDEXED_BYTES) prefetch(team, game, start, end);
    for (let i = start; i < end; i++) {
      const bot = botOf(team, i);
      const plays = isRunning && !bot.is(Strength.none) && game.snake(i).isAlive;
      store<u8>(moves + i, plays ? moveOf(game, i, bot, team) : Move.none);
      // A snake that returns to an arena does so far from its old goal.
      if (!plays) bot.forgetGoal();
    }
  }
  return Fault.none;
}
