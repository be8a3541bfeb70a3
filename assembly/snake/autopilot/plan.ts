// Plans the whole way to a food: the quickest first, and then whatever change lowers its steps plus the outlook that
// it leaves. A path is an array with a cell for each tick, from 1 on.

import { HASH_START, mix } from "../../core/hash";
import { Chart, FOOD, Words } from "./chart";
import { outlook, STEP, TRAPPED } from "./outlook";
import { NO_ROUTE, route } from "./route";

const MOST_PASSES = 3;
const IMPOSSIBLE = i64.MAX_VALUE;

@unmanaged
export class Plan {
  cells: Words;
  /** The tick of its last cell; 0 when there is no plan. */
  end: i32;
  private cost: i64;
  private trialsLeft: i32;
  private lastPrint: u64;

  /** Whether the snake can get back to its tail once it has eaten. */
  @inline get isSafe(): bool {
    return this.cost < TRAPPED;
  }

  /** False if no food can be reached. `effort` bounds the time taken, in cells looked at. */
  find(chart: Chart, effort: i32): bool {
    this.end = 0;
    this.lastPrint = 0;
    this.cost = IMPOSSIBLE;
    this.trialsLeft = effort / chart.size;
    this.consider(chart, 1, route(chart, chart.head, 0, FOOD));
    for (let pass = 0; pass < MOST_PASSES && this.end > 0; pass++) {
      const before = this.cost;
      this.improve(chart);
      if (this.cost === before) break;
    }
    return this.end > 0;
  }

  /** Walks the plan, and at each tick tries the other ways out of the cell. */
  private improve(chart: Chart): void {
    let from = chart.head;
    let tick = 1;
    for (; tick <= this.end && this.trialsLeft > 0; tick++) {
      for (let way = 0; way < chart.ways; way++) {
        const to = chart.links[from * 4 + way];
        if (to === this.cells[tick] || chart.opens[to] > tick) continue;
        if (this.branch(chart, to, tick, tick)) this.branch(chart, to, tick, FOOD);
      }
      from = this.cells[tick];
      chart.cover(from, tick);
    }
    while (--tick > 0) chart.uncover(this.cells[tick], tick);
  }

  /**
   * Turns off into `cell`, and goes on to the nearest mark of at least `leastMark`: straight to a food, or back to the
   * rest of the plan, which keeps what earlier changes have gained there. Returns whether it did the latter.
   */
  private branch(chart: Chart, cell: i32, tick: i32, leastMark: i32): bool {
    chart.trial[tick] = cell;
    chart.cover(cell, tick);
    let end = route(chart, cell, tick, leastMark);
    chart.uncover(cell, tick);
    if (end === NO_ROUTE) return false;
    const mark = chart.marks[chart.trial[end]];
    for (let rest = mark + 1; rest <= this.end; rest++) chart.trial[++end] = this.cells[rest];
    this.consider(chart, tick, end);
    return mark !== FOOD;
  }

  /** Adopts the trial's ticks from `start` to `end` if that is cheaper. The plan's earlier cells are covered. */
  private consider(chart: Chart, start: i32, end: i32): void {
    if (end === NO_ROUTE || end > chart.size) return;
    const trial = chart.trial;
    // Going straight to the food often turns out to be the trial before.
    let print = mix(HASH_START, start);
    for (let tick = start; tick <= end; tick++) print = mix(print, trial[tick]);
    if (print === this.lastPrint) return;
    this.lastPrint = print;
    this.trialsLeft--;
    let isClear = true;
    for (let tick = start; tick <= end; tick++) if (!chart.cover(trial[tick], tick)) isClear = false;
    const room = chart.room - 1 - min(chart.coil, end - 1);
    const cost = isClear ? STEP * end + outlook(chart, trial[end], end, room) : IMPOSSIBLE;
    for (let tick = end; tick >= start; tick--) chart.uncover(trial[tick], tick);
    if (cost >= this.cost) return;

    for (let tick = 1; tick < this.end; tick++) chart.marks[this.cells[tick]] = 0;
    memory.copy(this.cells.address(start), trial.address(start), (<usize>(end - start + 1)) << 2);
    for (let tick = 1; tick < end; tick++) chart.marks[this.cells[tick]] = tick;
    this.end = end;
    this.cost = cost;
  }
}
