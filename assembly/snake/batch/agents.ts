// Plays any batch, with a result for each agent: several snakes, rivals, planes, and the rules that full.ts leaves out.
// Agent `a` of game `g` has the place `g * agents + a` in the arrays, and steers snake `a`.

import { allocate, release } from "../../core/heap";
import { Random } from "../../core/random";
import { BatchArray, EventWord, SetupWord, SnakeEvent, Status, Strength } from "../../layout";
import { create as createTeam, think } from "../bots/index";
import { safeMoves } from "../danger";
import { tick } from "../rules";
import { reset } from "../start";
import { SnakeGame } from "../state";
import { observeBytes } from "./bytes";
import { spread, VECTOR } from "./compact";
import { observePlanes } from "./planes";
import { Batch } from "./state";

function teamSlot(batch: Batch, index: u32): usize {
  return batch.word(BatchArray.teams, index);
}

/** Bots as `createBots` makes them from the episode's seed. They take the place of those before, so only the first can fail. */
function renewRivals(batch: Batch, index: u32, seed: u32): bool {
  const snakes = batch.model.snakeCount;
  memory.fill(batch.moves, <u8>batch.rivals, snakes);
  store<u8>(batch.moves, Strength.none);
  release(load<usize>(teamSlot(batch, index)));
  const team = createTeam(batch.moves, snakes, seed);
  store<usize>(teamSlot(batch, index), team);
  return team !== 0;
}

export function allocateAgents(batch: Batch): bool {
  batch.moves = allocate(batch.model.snakeCount);
  batch.scores = allocate((<u64>batch.agents) << 2);
  if (batch.hasPlanes) batch.sketch = allocate(<u64>batch.places + VECTOR);
  if (!batch.moves || !batch.scores || (batch.hasPlanes && !batch.sketch)) return false;
  for (let i: u32 = 0; batch.rivals !== Strength.none && i < batch.count; i++) {
    if (!renewRivals(batch, i, 0)) return false;
  }
  return true;
}

export function startAgents(batch: Batch, index: u32, seed: u32): void {
  const full = batch.full(index);
  reset(full.game, seed);
  full.deadline = batch.stepLimit;
  if (batch.rivals !== Strength.none) renewRivals(batch, index, seed);
}

function observe(batch: Batch, array: BatchArray, index: u32, agent: u32): void {
  const game = batch.full(index).game;
  const target = batch.observation(array, index * batch.agents + agent);
  if (batch.hasPlanes) observePlanes(game, agent, batch.vision, batch.sketch, target);
  else observeBytes(game, agent, batch.vision, target);
}

/** What a player reads beside the board. */
function putGauges(batch: Batch, index: u32, msLeft: BatchArray, health: BatchArray): void {
  const game = batch.full(index).game;
  store<u32>(batch.word(msLeft, index), game.msLeft);
  if (!game.has(SetupWord.battlesnake)) return;
  for (let i = 0; i < game.snakeCount; i++) {
    store<u8>(batch.array(health) + index * game.snakeCount + i, game.snake(i).health);
  }
}

export function showAgents(batch: Batch, index: u32): void {
  const game = batch.full(index).game;
  for (let agent: u32 = 0, at = index * batch.agents; agent < batch.agents; agent++, at++) {
    observe(batch, BatchArray.observations, index, agent);
    store<u32>(batch.word(BatchArray.safeMoves, at), spread(safeMoves(game, agent)));
    store<u8>(batch.array(BatchArray.alive) + at, u8(game.snake(agent).isAlive));
  }
  putGauges(batch, index, BatchArray.msLeft, BatchArray.health);
}

function hasAgentEaten(batch: Batch, game: SnakeGame): bool {
  for (let i: u32 = 0; i < game.eventCount; i++) {
    const event = game.events + <usize>i * EventWord.count * 4;
    const isMeal = load<i32>(event, EventWord.type * 4) === SnakeEvent.ate;
    if (isMeal && load<u32>(event, EventWord.actor * 4) < batch.agents) return true;
  }
  return false;
}

function play(batch: Batch, index: u32): void {
  const full = batch.full(index);
  const game = full.game;
  const actions = batch.array(BatchArray.actions) + index * batch.agents;
  if (batch.rivals !== Strength.none) think(changetype<Random>(load<usize>(teamSlot(batch, index))), game, batch.moves);
  for (let agent: u32 = 0; agent < batch.agents; agent++) {
    store<u8>(batch.moves + agent, load<u8>(actions + agent));
    store<u32>(batch.scores + (agent << 2), game.snake(agent).score);
  }
  // Not `run`: the optimiser inlines the parts of `step` into full.ts only while that is their one caller.
  if (game.status === Status.running) tick(game, batch.moves);
  if (batch.countsFromMeal && hasAgentEaten(batch, game)) full.deadline = <u32>game.tick + batch.stepLimit;
}

/** Whether every agent has died for good. */
function areAllOut(batch: Batch, game: SnakeGame): bool {
  for (let agent: u32 = 0; agent < batch.agents; agent++) if (game.snake(agent).isAlive) return false;
  return !game.has(SetupWord.arena);
}

/** An agent's episode ends once: when its snake dies for good, or else with the game. */
function report(batch: Batch, index: u32): void {
  const full = batch.full(index);
  const game = full.game;
  const isArena = game.has(SetupWord.arena);
  const isOver = game.status !== Status.running || areAllOut(batch, game);
  const isEnded = isOver || <u32>game.tick === full.deadline;
  for (let agent: u32 = 0, at = index * batch.agents; agent < batch.agents; agent++, at++) {
    const snake = game.snake(agent);
    const wasAlive = load<u8>(batch.array(BatchArray.alive) + at) !== 0;
    if (!wasAlive && !isArena) {
      store<f32>(batch.word(BatchArray.rewards, at), 0);
      continue;
    }
    // Returning to an arena clears the score, which must not count as a negative reward.
    const points = wasAlive ? snake.score - load<u32>(batch.scores + (agent << 2)) : 0;
    const hasWon = game.winner === <i32>agent;
    batch.reward(at, points, wasAlive && !snake.isAlive, hasWon);
    const isTerminated = isOver || (!snake.isAlive && !isArena);
    if (!isTerminated && !isEnded) continue;
    observe(batch, BatchArray.finalObservations, index, agent);
    batch.endEpisode(at, isTerminated, hasWon, snake.score, <u32>game.tick, snake.length);
  }
  if (!isEnded) return;
  putGauges(batch, index, BatchArray.finalMsLeft, BatchArray.finalHealth);
  startAgents(batch, index, batch.endGame(index));
}

/** In rising order, since each observation may spill into the next. */
export function stepAgents(batch: Batch): void {
  for (let i: u32 = 0; i < batch.count; i++) {
    play(batch, i);
    report(batch, i);
    showAgents(batch, i);
  }
}
