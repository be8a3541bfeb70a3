// Plans the whole way to a food. It starts with the quickest route, and keeps each change that lowers the steps plus
// the cost of the board that they leave. A path is an array with a cell for each tick, from 1 on.

import { kindOf } from "../../core/grid";
import { HASH_START, mix } from "../../core/hash";
import { Cell, Move } from "../../layout";
import { safeMoves } from "../danger";
import { landingOf } from "../movement";
import { HARMFUL_KINDS, holdsAnyOf } from "../specials";
import { SnakeGame } from "../state";
import { FOOD, Graph, NEVER, NO_ROUTE, route, Words } from "./graph";

// The weights of a board's cost were tuned on 20×20 and 30×30.

/** The cost of one step. */
const STEP: i64 = 256;
/** A board on which the head cannot get back to its tail costs at least this, and the less room it has the more. */
const TRAPPED: i64 = 1 << 50;
const TRAPPED_CELL: i64 = 1 << 30;
/** The body stays for several meals, so the way to the next food counts more than once. */
const DISTANCE_WEIGHT: i64 = 2 * STEP;
const ROUGHNESS_WEIGHT: i64 = (5 * STEP) / 2;

function ticksCovered(opens: usize, before: v128, most: v128): v128 {
  return i32x4.min_s(i32x4.max_s(i32x4.sub(v128.load(opens), before), i32x4.splat(0)), most);
}

/**
 * The sum, over all neighbours, of the difference between the times at which they come free. It is low when the body
 * is folded against itself, so that the tail frees whole areas and not long corridors.
 */
function roughness(graph: Graph, now: i32): i64 {
  const before = i32x4.splat(now - 1);
  const most = i32x4.splat(graph.length + 1);
  const row = (<usize>graph.stride) << 2;
  const end = graph.opens.address(graph.size - graph.stride);
  let sums = i32x4.splat(0);
  for (let at = graph.opens.address(0); at < end; at += 16) {
    const here = inline.always(ticksCovered(at, before, most));
    sums = i32x4.add(sums, i32x4.abs(i32x4.sub(here, inline.always(ticksCovered(at + 4, before, most)))));
    sums = i32x4.add(sums, i32x4.abs(i32x4.sub(here, inline.always(ticksCovered(at + row, before, most)))));
  }
  const pairs = i64x2.add(i64x2.extend_low_i32x4_u(sums), i64x2.extend_high_i32x4_u(sums));
  return i64x2.extract_lane(pairs, 0) + i64x2.extract_lane(pairs, 1);
}

/** The cost of reaching the next food, or `TRAPPED` and more. */
function distanceCost(graph: Graph, head: i32, now: i32, room: i32): i64 {
  // In this copy a cell closes once it is queued, so that one test does for both.
  const opens = graph.scratch;
  memory.copy(opens.address(0), graph.opens.address(0), (<usize>graph.size) << 2);
  opens[head] = NEVER;
  const queue = graph.queue;
  const links = graph.links;
  const ways = graph.ways;
  queue[0] = head;
  let reached = 0;
  let total: i64 = 0;
  let tick = now;
  let next = 0;
  let end = 1;
  // Whatever is queued besides the head and the free cells is a cell that the tail has left in time: a way out.
  while (next < end && (reached < room || end === reached + 1)) {
    const reachedBefore = reached;
    for (const layerEnd = end; next < layerEnd; next++) {
      let link = queue[next] * 4;
      const lastLink = link + ways;
      do {
        const to = links[link];
        const opensAt = opens[to];
        if (opensAt > tick) continue;
        opens[to] = NEVER;
        queue[end++] = to;
        reached += i32(opensAt < now);
      } while (++link < lastLink);
    }
    total += <i64>(reached - reachedBefore) * (++tick - now);
  }
  if (end === reached + 1) return TRAPPED + <i64>(graph.size - reached) * TRAPPED_CELL;
  total += <i64>max(room - reached, 0) * (tick - now + (graph.length >> 1));
  return (DISTANCE_WEIGHT * total) / room;
}

/**
 * The cost of the board on which the head is at `head`, the cells that open at `now` or later are covered, and `room`
 * others are not. The next food may fall on any of those, so the mean time to reach them is what it will take.
 */
function boardCost(graph: Graph, head: i32, now: i32, room: i32): i64 {
  return room > 0 ? distanceCost(graph, head, now, room) + (ROUGHNESS_WEIGHT * roughness(graph, now)) / graph.size : 0;
}

/** The cost of a cell that is closed for an avoided food or a rival's head. Only being trapped is worse. */
const RISK = TRAPPED / 2;
/** The steps of noise that a hunger as long as the snake adds. */
const HUNGER_NOISE: u64 = 4;

const MOST_PASSES = 3;
const IMPOSSIBLE = i64.MAX_VALUE;

@unmanaged
export class Plan {
  cells: Words;
  /** The tick of its last cell; 0 when there is no plan. */
  end: i32;
  private cost: i64;
  private trialsLeft: i32;
  private lastTrialHash: u64;

  /** Whether the snake can get back to its tail once it has eaten. */
  @inline get isSafe(): bool {
    return this.cost < TRAPPED;
  }

  /** Whether it is safe, and enters no closed cell either. */
  @inline get isHarmless(): bool {
    return this.cost < RISK;
  }

  /** False if no food can be reached. `effort` bounds the time taken, in cells looked at. */
  find(graph: Graph, effort: i32): bool {
    this.end = 0;
    this.lastTrialHash = 0;
    this.cost = IMPOSSIBLE;
    this.trialsLeft = effort / graph.size;
    this.consider(graph, 1, route(graph, graph.head, 0, FOOD));
    for (let pass = 0; pass < MOST_PASSES && this.end > 0; pass++) {
      const before = this.cost;
      this.improve(graph);
      if (this.cost === before) break;
    }
    return this.end > 0;
  }

  /**
   * Finds the move that leaves the cheapest board, for when no food can be had safely. Noise that grows with the ticks of
   * `hunger` keeps the snake from going round the same loop for ever.
   */
  wait(game: SnakeGame, index: i32, graph: Graph, hunger: u64): Move {
    const snake = game.snake(index);
    const safe = safeMoves(game, index);
    const noise = 1 + (min<u64>(hunger, u32.MAX_VALUE >> 12) * HUNGER_NOISE * <u64>STEP) / <u64>graph.length;
    let best = snake.heading;
    this.cost = IMPOSSIBLE;
    for (let move = Move.up; move < Move.none; move++) {
      const address = landingOf(game, snake, move);
      const cell = <i32>(address - game.grid.bytes);
      if (!(safe & (1 << move)) || !graph.allows(cell)) continue;
      let cost = graph.cover(cell, 1) ? 0 : RISK;
      if (holdsAnyOf(address, HARMFUL_KINDS)) cost += RISK / 2;
      // Without a meal the tail is one cell further on.
      cost += boardCost(graph, cell, kindOf(address) === Cell.food ? 1 : 2, graph.room);
      cost += <i64>(mix(mix(HASH_START, game.tick), move) % noise);
      graph.uncover(cell, 1);
      if (cost >= this.cost) continue;
      this.cost = cost;
      best = move;
    }
    return best;
  }

  /** Walks the plan, and at each tick tries the other ways out of the cell. */
  private improve(graph: Graph): void {
    let from = graph.head;
    let tick = 1;
    for (; tick <= this.end && this.trialsLeft > 0; tick++) {
      for (let way = 0; way < graph.ways; way++) {
        const to = graph.links[from * 4 + way];
        if (to === this.cells[tick] || graph.opens[to] > tick) continue;
        if (this.branch(graph, to, tick, tick)) this.branch(graph, to, tick, FOOD);
      }
      from = this.cells[tick];
      graph.cover(from, tick);
    }
    while (--tick > 0) graph.uncover(this.cells[tick], tick);
  }

  /**
   * Turns off into `cell`, and goes on to the nearest mark of at least `leastMark`: straight to a food, or back to the
   * rest of the plan, which keeps what earlier changes have gained there. Returns whether it did the latter.
   */
  private branch(graph: Graph, cell: i32, tick: i32, leastMark: i32): bool {
    graph.trial[tick] = cell;
    graph.cover(cell, tick);
    let end = route(graph, cell, tick, leastMark);
    graph.uncover(cell, tick);
    if (end === NO_ROUTE) return false;
    const mark = graph.marks[graph.trial[end]];
    for (let rest = mark + 1; rest <= this.end; rest++) graph.trial[++end] = this.cells[rest];
    this.consider(graph, tick, end);
    return mark !== FOOD;
  }

  /** Adopts the trial's ticks from `start` to `end` if that is cheaper. The plan's earlier cells are covered. */
  private consider(graph: Graph, start: i32, end: i32): void {
    if (end === NO_ROUTE || end > graph.size) return;
    const trial = graph.trial;
    // Going straight to the food often repeats the previous trial.
    let trialHash = mix(HASH_START, start);
    for (let tick = start; tick <= end; tick++) trialHash = mix(trialHash, trial[tick]);
    if (trialHash === this.lastTrialHash) return;
    this.lastTrialHash = trialHash;
    this.trialsLeft--;
    let isClear = true;
    for (let tick = start; tick <= end; tick++) if (!graph.cover(trial[tick], tick)) isClear = false;
    const room = graph.room - 1 - min(graph.coil, end - 1);
    const cost = isClear ? STEP * end + boardCost(graph, trial[end], end, room) : IMPOSSIBLE;
    for (let tick = end; tick >= start; tick--) graph.uncover(trial[tick], tick);
    if (cost >= this.cost) return;

    for (let tick = 1; tick < this.end; tick++) graph.marks[this.cells[tick]] = 0;
    memory.copy(this.cells.address(start), trial.address(start), (<usize>(end - start + 1)) << 2);
    for (let tick = 1; tick < end; tick++) graph.marks[this.cells[tick]] = tick;
    this.end = end;
    this.cost = cost;
  }
}
