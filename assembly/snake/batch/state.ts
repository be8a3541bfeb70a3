// What all the games of a batch share: the arrays that the host reads, the rewards, and the episodes' seeds.

import { scramble } from "../../core/random";
import { BatchArray, Strength } from "../../layout";
import { SnakeGame } from "../state";
import { CompactGames } from "./compact";
import { FullGame } from "./full-game";
import { Window } from "./window";

/** Games with the same options. They are either `compact` or full `games`. The arrays' addresses follow this in memory. */
@unmanaged
export class Batch {
  count: u32;
  vision: i32;
  /** The bytes of one observation. */
  seenBytes: usize;
  /** An episode is truncated after this many steps, counted from its start or from its last meal. */
  stepLimit: u32;
  countsFromMeal: bool;
  /** Whether the last step took the blocks of games in falling order. */
  wentBackwards: bool;
  /** Made from the batch's seed. */
  private key: u32;
  stepReward: f32;
  foodReward: f32;
  deathReward: f32;
  winReward: f32;
  /** A game with those options. Compact games are laid out from it. */
  model: SnakeGame;
  compact: CompactGames | null;
  /** A list of `FullGame`s. */
  games: usize;
  /** For full games, if it suits them. */
  window: Window | null;
  /** Whether agents.ts plays the full games. The fields from here on are its own. */
  isGeneral: bool;
  hasPlanes: bool;
  /** The snakes of each game that take actions: all, or with `rivals` the first. */
  agents: u32;
  rivals: Strength;
  /** The cells of one observation. */
  places: u32;
  // Room for the game that is being played: a move for each snake, each agent's score before the tick, and the bytes
  // from which planes are made.
  moves: usize;
  scores: usize;
  sketch: usize;

  @inline arraySlot(array: BatchArray): usize {
    return changetype<usize>(this) + offsetof<Batch>() + <usize>array * sizeof<usize>();
  }

  @inline array(array: BatchArray): usize {
    return load<usize>(this.arraySlot(array));
  }

  /** A place in an array of words. */
  @inline word(array: BatchArray, index: u32): usize {
    return this.array(array) + ((<usize>index) << 2);
  }

  @inline observation(array: BatchArray, index: u32): usize {
    return this.array(array) + <usize>index * this.seenBytes;
  }

  @inline full(index: u32): FullGame {
    return changetype<FullGame>(this.games + <usize>index * offsetof<FullGame>());
  }

  @inline rewardFor(points: i32, hasDied: bool, hasWon: bool): f32 {
    const ending = select<f32>(this.deathReward, 0, hasDied) + select<f32>(this.winReward, 0, hasWon);
    return this.stepReward + this.foodReward * <f32>points + ending;
  }

  @inline reward(index: u32, points: i32, hasDied: bool, hasWon: bool): void {
    store<f32>(this.word(BatchArray.rewards, index), this.rewardFor(points, hasDied, hasWon));
  }

  reseed(seed: u32): void {
    this.key = scramble(~seed);
    for (let i: u32 = 0; i < this.count; i++) store<u32>(this.word(BatchArray.nextEpisodes, i), i);
  }

  /**
   * The seed of a game's next episode. Episode `k` of game `i` has the number `i + k * count`, and the key shuffles
   * those numbers: so a batch repeats no seed, and batches with neighbouring seeds have nothing in common.
   */
  nextSeed(index: u32): u32 {
    const episode = load<u32>(this.word(BatchArray.nextEpisodes, index));
    const seed = scramble(scramble(episode + this.key) ^ this.key);
    store<u32>(this.word(BatchArray.nextEpisodes, index), episode + this.count);
    store<u32>(this.word(BatchArray.seeds, index), seed);
    return seed;
  }

  /** Reports the end of an agent's episode. */
  @inline endEpisode(at: u32, isTerminated: bool, hasWon: bool, score: u32, steps: u32, length: u32): void {
    store<u8>(this.array(isTerminated ? BatchArray.terminated : BatchArray.truncated) + at, 1);
    store<u8>(this.array(BatchArray.finalWins) + at, u8(hasWon));
    store<u32>(this.word(BatchArray.finalScores, at), score);
    store<u32>(this.word(BatchArray.finalSteps, at), steps);
    store<u32>(this.word(BatchArray.finalLengths, at), length);
  }

  /** Reports the end of a game, and returns the seed of its next episode. */
  @inline endGame(index: u32): u32 {
    store<u8>(this.array(BatchArray.ended) + index, 1);
    store<u32>(this.word(BatchArray.finalSeeds, index), load<u32>(this.word(BatchArray.seeds, index)));
    return this.nextSeed(index);
  }
}
