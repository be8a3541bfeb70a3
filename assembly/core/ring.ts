import { allocate, enlarge } from "./heap";

/** A loop over the slots starts afresh whenever an end wraps round, which a smaller ring would do too often. */
const LEAST_CAPACITY: u32 = 64;
/**
 * A ring that doubles under another allocation has to move, and leaves a hole. So once it is large, and has reached
 * this fraction of its largest size, it claims all the rest. Pages that are claimed but never touched cost no RAM.
 */
const CLAIM_FRACTION: u32 = 64;
const LARGE_CAPACITY: u32 = 1 << 14;
/** Its slots take 2 GiB, and twice that would be all the memory there can be. */
const MOST_CAPACITY: u32 = 1 << 29;

/** A queue of cells. Its capacity is a power of two, so a position is wrapped with a mask. */
@unmanaged
export class Ring {
  slots: usize;
  mask: u32;
  /** The slot of the oldest cell. */
  first: u32;
  count: u32;
  /** The cell that was pushed last, kept at hand since its slot may be far from the cache. */
  newest: usize;

  @inline slot(position: u32): usize {
    return this.slots + ((<usize>(position & this.mask)) << 2);
  }

  /** Counted from the oldest. */
  @inline at(index: u32): usize {
    if (!ASC_NO_ASSERT) assert(index < this.count);
    return load<usize>(this.slot(this.first + index));
  }

  @inline push(cell: usize): void {
    assert(this.count <= this.mask);
    store<usize>(this.slot(this.first + this.count++), cell);
    this.newest = cell;
  }

  @inline shift(): usize {
    assert(this.count > 0);
    const cell = this.at(0);
    this.first = (this.first + 1) & this.mask;
    this.count--;
    return cell;
  }

  /** Undoes `push`. */
  @inline pop(): void {
    assert(this.count > 0);
    this.count--;
    this.findNewest();
  }

  /** Undoes `shift`. */
  @inline unshift(cell: usize): void {
    assert(this.count <= this.mask);
    this.first = (this.first - 1) & this.mask;
    store<usize>(this.slot(this.first), cell);
    if (this.count++ === 0) this.newest = cell;
  }

  reverse(): void {
    this.newest = this.at(0);
    for (let i: u32 = 0; i < this.count >> 1; i++) {
      const mirror = this.slot(this.first + this.count - 1 - i);
      const cell = this.at(i);
      store<usize>(this.slot(this.first + i), load<usize>(mirror));
      store<usize>(mirror, cell);
    }
  }

  /** `shift` and `push` in one. */
  @inline advance(cell: usize): usize {
    const first = this.first;
    const oldestSlot = this.slots + ((<usize>first) << 2);
    const newSlot = this.slot(first + this.count);
    this.first = (first + 1) & this.mask;
    const oldest = load<usize>(oldestSlot);
    store<usize>(newSlot, cell);
    this.newest = cell;
    return oldest;
  }

  /** Updates `newest`, for callers that write the slots directly. */
  @inline findNewest(): usize {
    const cell = load<usize>(this.slot(this.first + this.count - 1));
    this.newest = cell;
    return cell;
  }

  /** How far both ends can move before either has to wrap round: at least 1. */
  @inline get slotsBeforeWrap(): u32 {
    return this.mask + 1 - max(this.first, (this.first + this.count) & this.mask);
  }

  /** Makes room for `wanted` cells; it will never need over `most`. False, with no change, when memory has run out. */
  reserve(wanted: u32, most: u32): bool {
    const old = this.slots ? this.mask + 1 : 0;
    if (wanted <= old) return true;
    const capacity = capacityFor(wanted);
    const largest = capacityFor(max(wanted, min(most, MOST_CAPACITY)));
    let slots = capacity >= max(LARGE_CAPACITY, largest / CLAIM_FRACTION) ? this.claim(largest) : 0;
    if (!slots) slots = this.claim(capacity);
    if (!slots) return false;
    // The cells that had wrapped round to the front now follow on after the old end.
    const end = this.first + this.count;
    if (end > old) memory.copy(slots + ((<usize>old) << 2), slots, (<usize>(end - old)) << 2);
    this.slots = slots;
    this.mask = capacity - 1;
    return true;
  }

  private claim(capacity: u32): usize {
    const bytes = (<u64>capacity) << 2;
    return this.slots ? enlarge(this.slots, bytes) : allocate(bytes);
  }

  /** Writes the cells out, oldest first, each moved by `shift`. */
  copyOut(target: usize, shift: usize): void {
    const beforeEnd = min(this.count, this.mask + 1 - this.first);
    copyShifted(target, this.slot(this.first), beforeEnd, shift);
    copyShifted(target + ((<usize>beforeEnd) << 2), this.slots, this.count - beforeEnd, shift);
  }

  /** Replaces the cells with those at `source`, each moved by `shift`. The room must be reserved. */
  copyIn(source: usize, count: u32, shift: usize): void {
    assert(count <= this.mask + 1);
    this.first = 0;
    this.count = count;
    copyShifted(this.slots, source, count, shift);
    this.findNewest();
  }
}

function capacityFor(cells: u32): u32 {
  return (<u32>1) << (32 - clz<u32>(max(cells, LEAST_CAPACITY) - 1));
}

function copyShifted(target: usize, source: usize, count: u32, shift: usize): void {
  const bytes = (<usize>count) << 2;
  const shifts = i32x4.splat(<i32>shift);
  let i: usize = 0;
  for (; i + 16 <= bytes; i += 16) v128.store(target + i, i32x4.add(v128.load(source + i), shifts));
  for (; i < bytes; i += 4) store<usize>(target + i, load<usize>(source + i) + shift);
}
