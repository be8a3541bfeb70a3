// A breadth-first search over cells, at a cost that does not depend on the board. The queue and the set of visited cells
// have a fixed size, and no search outlasts the function that began it, so the rules and all bots share them.

/** What searching on from one cell adds to `Game.work`, where a rule does it. */
export const SEARCH_WORK: u64 = 24;
export const LONGEST_SEARCH: u32 = 8000;
/** The last cell to be searched from may add this many past the limit. */
const SPARE: u32 = 4;

const queue = memory.data((LONGEST_SEARCH + SPARE) * 8, 8);
export const SEEN_BYTES = 4 << 14;
/** A hash table, at most half full. */
export const seen = memory.data(SEEN_BYTES, 16);
let slotShift: u32 = 0;
let count: u32 = 0;

export function beginSearch(limit: u32): void {
  assert(limit <= LONGEST_SEARCH);
  slotShift = max<u32>(clz<u32>(limit + SPARE) - 2, 32 - 14);
  memory.fill(seen, 0, (<usize>4) << (32 - slotShift));
  count = 0;
}

function slotOf(cell: usize): usize {
  let slot = (<u32>cell * 0x9e3779b9) >> slotShift;
  let found = load<usize>(seen + (slot << 2));
  while (found !== 0 && found !== cell) {
    slot = (slot + 1) & (u32.MAX_VALUE >> slotShift);
    found = load<usize>(seen + (slot << 2));
  }
  return seen + (slot << 2);
}

export function wasQueued(cell: usize): bool {
  return load<usize>(slotOf(cell)) !== 0;
}

/** Does nothing for a cell that has been queued. The note is the caller's own. */
export function enqueue(cell: usize, note: u32): void {
  const slot = inline.always(slotOf(cell));
  if (load<usize>(slot)) return;
  store<usize>(slot, cell);
  store<usize>(queue + (count << 3), cell);
  store<u32>(queue + (count << 3), note, 4);
  count++;
}

export function queued(): u32 {
  return count;
}

export function cellAt(index: u32): usize {
  return load<usize>(queue + (index << 3));
}

export function noteAt(index: u32): u32 {
  return load<u32>(queue + (index << 3), 4);
}
