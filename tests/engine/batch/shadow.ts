// Plays a batch beside single games, and says what the batch must show from those alone.

import { expect } from "vitest";
import { type BatchOptions, createBatch, createBots, createSnake, type SnakeGame } from "../../../web/engine/index.ts";
import { DIRECTIONS, picture, planes } from "./pictures.ts";

/** Mostly safe and hungry, so that snakes grow long, and now and then anything at all. */
export function choose(game: SnakeGame, random: (limit: number) => number, snake = 0) {
  const safe = game.safeMoves(snake);
  if (safe.length === 0 || random(12) === 0) return random(5);
  const { head } = game.snakes[snake];
  const [food = head] = [...game.food(), ...game.pieces().filter(({ kind }) => kind === "crate")];
  const closer = { up: food.y < head.y, right: food.x > head.x, down: food.y > head.y, left: food.x < head.x };
  return DIRECTIONS.indexOf(safe.find((move) => closer[move]) ?? safe[random(safe.length)]);
}

/** Returns how the agents' episodes ended, for a test to check that it met what it was after. */
export function shadow(options: BatchOptions & { seed: number }, steps: number, policy = choose) {
  const { count, vision, observe, rivals, maxSteps, rewards: given, seed, ...rules } = options;
  const rewards = { food: 1, death: -1, win: 1, step: 0, ...given };
  const batch = createBatch(options);
  const { results, agents } = batch;
  const games = Array.from(results.seeds, (first) => createSnake({ ...rules, seed: first }));
  const botsFor = (game: SnakeGame) =>
    rivals &&
    createBots(
      game,
      game.snakes.map((_, index) => (index > 0 ? rivals : undefined)),
      { seed: game.seed },
    );
  const teams = games.map(botsFor);
  const hungryLimit = Math.max(1000, 4 * games[0].width * games[0].height);
  const fedAt = games.map(() => 0);
  const size = batch.shape.reduce((product, side) => product * side);
  const part = (view: Uint8Array | Float32Array, i: number, each: number) => view.subarray(i * each, (i + 1) * each);
  const tally = { over: 0, won: 0, truncated: 0, early: 0, points: 0, seen: new Set<number>(), lit: new Set<string>() };
  let state = seed;
  const random = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 16) % limit;
  };
  const same = (what: string, actual: ArrayLike<unknown>, expected: ArrayLike<unknown>) => {
    let isSame = actual.length === expected.length;
    for (let i = 0; isSame && i < actual.length; i++) isSame = actual[i] === expected[i];
    if (!isSame) expect(Array.from(actual), what).toEqual(Array.from(expected));
  };

  function checkView(what: string, seen: Uint8Array | Float32Array, game: SnakeGame, snake: number) {
    same(what, seen, observe === "planes" ? planes(game, snake, vision, batch.planes) : picture(game, snake, vision));
    same(`${what}, by observe()`, game.observe({ vision, observe, snake }), seen);
    for (const [plane, name] of batch.planes.entries()) {
      if (part(seen, plane, size / batch.planes.length).some((value) => value > 0)) tally.lit.add(name);
    }
  }

  function checkHealth(what: string, view: Uint8Array, i: number) {
    const healths = games[i].snakes.map(({ health = 0 }) => health);
    same(what, part(view, i, healths.length), healths);
  }

  function follow(game: SnakeGame, i: number, actions: Uint8Array, where: string) {
    const snakes = game.snakes.slice(0, agents);
    const before = snakes.map(({ alive, score }) => ({ alive, score }));
    const moves = teams[i]?.moves() ?? new Uint8Array(agents);
    moves.set(actions);
    game.step(moves);
    if (game.events().some(({ type, snake }) => type === "ate" && snake < agents)) fedAt[i] = game.tick;
    const isOut = ({ alive }) => !alive && !game.options.arena;
    const isOver = game.status !== "running" || snakes.every(isOut);
    const ended = isOver || game.tick === (maxSteps ?? fedAt[i] + hungryLimit);
    for (const [index, snake] of snakes.entries()) {
      const [at, { alive, score }] = [i * agents + index, before[index]];
      const outcome = [results.rewards[at], results.terminated[at], results.truncated[at]];
      if (isOut(before[index])) {
        same(`the outcome for dead snake ${index} of ${where}`, outcome, [0, 0, 0]);
        continue;
      }
      const points = alive ? snake.score - score : 0;
      const won = game.winner === index;
      const ending = (alive && !snake.alive ? rewards.death : 0) + (won ? rewards.win : 0);
      const terminated = isOver || isOut(snake);
      tally.points += points;
      same(`the outcome for snake ${index} of ${where}`, outcome, [
        rewards.step + points * rewards.food + ending,
        Number(terminated),
        Number(ended && !terminated),
      ]);
      if (!terminated && !ended) continue;
      tally[won ? "won" : terminated ? "over" : "truncated"]++;
      if (!ended) tally.early++;
      const { finalScores, finalSteps, finalLengths, finalWins, finalObservations } = results;
      same(
        `the end for snake ${index} of ${where}`,
        [finalScores[at], finalSteps[at], finalLengths[at], finalWins[at]],
        [snake.score, game.tick, snake.length, Number(won)],
      );
      checkView(`the last view of snake ${index} of ${where}`, part(finalObservations, at, size), game, index);
    }
    same(`whether ${where} ended`, [results.ended[i]], [Number(ended)]);
    if (!ended) return;
    same(`the end of ${where}`, [results.finalSeeds[i], results.finalMsLeft[i]], [game.seed, game.msLeft ?? 0]);
    checkHealth(`the last health in ${where}`, results.finalHealth, i);
    game.reset(results.seeds[i]);
    teams[i]?.dispose();
    teams[i] = botsFor(game);
    fedAt[i] = 0;
  }

  for (let step = 0; step <= steps; step++) {
    const actions = Uint8Array.from(results.alive, (_, at) =>
      policy(games[Math.floor(at / agents)], random, at % agents),
    );
    if (step > 0) batch.step(actions);
    if (observe !== "planes") for (const byte of results.observations) tally.seen.add(byte);
    for (const [i, game] of games.entries()) {
      const where = `game ${i} at step ${step}`;
      if (step > 0) follow(game, i, part(actions, i, agents), where);
      same(`the numbers of ${where}`, [results.seeds[i], results.msLeft[i]], [game.seed, game.msLeft ?? 0]);
      checkHealth(`the health in ${where}`, results.health, i);
      for (let snake = 0, at = i * agents; snake < agents; snake++, at++) {
        const safe = game.safeMoves(snake);
        same(
          `the life and safe moves of snake ${snake} of ${where}`,
          [results.alive[at], ...part(results.safeMoves, at, 4)],
          [game.snakes[snake].alive, ...DIRECTIONS.map((move) => safe.includes(move))].map(Number),
        );
        checkView(`the view of snake ${snake} of ${where}`, part(results.observations, at, size), game, snake);
      }
    }
  }
  for (const owner of [batch, ...games, ...teams]) owner?.dispose();
  return tally;
}
