// A sorted list of 64-bit timers, with the tick at which each runs out in its upper half. Ticks may wrap round, so only
// differences are compared.
//
// Timers leave at the front. They join at the back or, if they are brief, near where the last brief one did. So the list
// is cut at that place into two queues, and none of those changes shifts the other timers.

export const TIMER_BYTES: usize = 8;

function isBefore(timer: u64, other: u64): bool {
  return <i64>(timer - other) < 0;
}

/** A ring whose slots follow it in memory. */
@unmanaged
class Queue {
  mask: u32;
  first: u32;
  count: u32;

  @inline slot(index: u32): usize {
    return changetype<usize>(this) + QUEUE_BYTES + <usize>((this.first + index) & this.mask) * TIMER_BYTES;
  }

  @inline get front(): u64 {
    return load<u64>(this.slot(0));
  }

  @inline get back(): u64 {
    return load<u64>(this.slot(this.count - 1));
  }

  @inline push(timer: u64): void {
    store<u64>(this.slot(this.count++), timer);
  }

  @inline pop(): u64 {
    return load<u64>(this.slot(--this.count));
  }

  @inline unshift(timer: u64): void {
    this.first--;
    this.count++;
    store<u64>(this.slot(0), timer);
  }

  @inline shift(): u64 {
    const timer = this.front;
    this.first++;
    this.count--;
    return timer;
  }
}

const QUEUE_BYTES: usize = 16;

function capacityFor(most: u32): u32 {
  return (<u32>1) << (32 - clz<u32>(most - 1));
}

function queueBytes(most: u32): usize {
  return QUEUE_BYTES + <usize>capacityFor(most) * TIMER_BYTES;
}

/** Its queues follow it in memory. Every timer in `soon` runs out before all in `late`. */
@unmanaged
export class Timers {
  private soon: Queue;
  private late: Queue;

  static bytesFor(most: u32): usize {
    return offsetof<Timers>() + 2 * queueBytes(most);
  }

  /** Makes an empty list of `bytesFor(most)` bytes. */
  clear(most: u32): void {
    const start = changetype<usize>(this) + offsetof<Timers>();
    this.soon = changetype<Queue>(start);
    this.late = changetype<Queue>(start + queueBytes(most));
    this.soon.mask = this.late.mask = capacityFor(most) - 1;
    this.soon.first = this.late.first = 0;
    this.soon.count = this.late.count = 0;
  }

  /** Counted from the first to run out. */
  @inline at(index: u32): u64 {
    const soon = this.soon;
    return load<u64>(index < soon.count ? soon.slot(index) : this.late.slot(index - soon.count));
  }

  add(timer: u64): void {
    const soon = this.soon;
    const late = this.late;
    if (late.count > 0 && isBefore(late.back, timer)) late.push(timer);
    else if (soon.count > 0 && isBefore(timer, soon.front)) soon.unshift(timer);
    else {
      this.cutBefore(timer);
      soon.push(timer);
    }
  }

  /** It must be in the list. */
  remove(timer: u64): void {
    const soon = this.soon;
    const late = this.late;
    if (soon.count > 0 && soon.front === timer) soon.shift();
    else if (late.count > 0 && late.back === timer) late.pop();
    else {
      this.cutBefore(timer);
      assert(late.count > 0 && late.front === timer);
      late.shift();
    }
  }

  /** Leaves just those in `soon` that run out before `timer`. */
  private cutBefore(timer: u64): void {
    const soon = this.soon;
    const late = this.late;
    while (late.count > 0 && isBefore(late.front, timer)) soon.push(late.shift());
    while (soon.count > 0 && !isBefore(soon.back, timer)) late.unshift(soon.pop());
  }
}
