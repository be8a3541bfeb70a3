// AssemblyScript's own allocator traps when memory runs out, stops short of the 1 GiB that the largest ring needs,
// and doubles the memory whenever it grows. This one returns 0, takes any size and grows by less.

const ALIGNMENT: usize = 16;
const HEADER: usize = 32;
const PAGE_BITS: u64 = 16;
const ADDRESS_LIMIT: u64 = 0xffff0000;
/** Each growth costs the host a pass of its garbage collector, so the steps rise with the memory's size. */
const LEAST_GROWTH = 16;
const GROWTH_SHARE = 4;

/** The address of a word that holds the memory's size. The host renews its views when that word changes. */
export const HEAP_PAGES = memory.data(4, 4);

@unmanaged
class Block {
  /** With the header. */
  size: usize;
  /** The block that ends where this one begins. */
  below: Block | null;
  isFree: bool;
  nextFree: Block | null;
  previousFree: Block | null;
  /** How many more releases it outlasts. */
  holds: u32;

  @inline get address(): usize {
    return changetype<usize>(this);
  }

  @inline get end(): usize {
    return this.address + this.size;
  }
}

/** One list of free blocks for each power of two. */
const bins = memory.data(32 * sizeof<usize>());
/** A bit for each list that has a block. */
let filledBins: u32 = 0;
/** Everything from here up is unused. The block below it is never free. */
let top: usize = (__heap_base + ALIGNMENT - 1) & ~(ALIGNMENT - 1);
let highest: Block | null = null;
let used: usize = 0;

function binOf(size: usize): u32 {
  return 31 - clz<u32>(<u32>size);
}

function firstIn(bin: u32): Block | null {
  return load<Block | null>(bins + bin * sizeof<usize>());
}

function setFirst(bin: u32, block: Block | null): void {
  store<Block | null>(bins + bin * sizeof<usize>(), block);
  filledBins = block ? filledBins | (1 << bin) : filledBins & ~(1 << bin);
}

function enlist(block: Block): void {
  const bin = binOf(block.size);
  const first = firstIn(bin);
  block.isFree = true;
  block.previousFree = null;
  block.nextFree = first;
  if (first) first.previousFree = block;
  setFirst(bin, block);
}

function delist(block: Block): void {
  const next = block.nextFree;
  const previous = block.previousFree;
  if (previous) previous.nextFree = next;
  else setFirst(binOf(block.size), next);
  if (next) next.previousFree = previous;
  block.isFree = false;
}

function findFree(size: usize): Block | null {
  for (let left = filledBins & (u32.MAX_VALUE << binOf(size)); left !== 0; left &= left - 1) {
    let block = firstIn(ctz<u32>(left));
    while (block) {
      if (block.size >= size) return block;
      block = block.nextFree;
    }
  }
  return null;
}

function splitOff(block: Block, size: usize): void {
  if (block.size - size < 2 * HEADER) return;
  const rest = changetype<Block>(block.address + size);
  rest.size = block.size - size;
  rest.below = block;
  changetype<Block>(rest.end).below = rest;
  block.size = size;
  enlist(rest);
}

function grow(missing: i32): bool {
  // Near the memory's limit, the step is halved until it fits.
  let step = max(missing, max(LEAST_GROWTH, memory.size() / GROWTH_SHARE));
  while (memory.grow(step) < 0) {
    if (step === missing) return false;
    step = max(missing, step >> 1);
  }
  store<i32>(HEAP_PAGES, memory.size());
  return true;
}

function raiseTop(bytes: u64): bool {
  const end = <u64>top + bytes;
  if (end > ADDRESS_LIMIT) return false;
  const missing = <i32>((end + (1 << PAGE_BITS) - 1) >> PAGE_BITS) - memory.size();
  if (missing > 0 && !grow(missing)) return false;
  top = <usize>end;
  return true;
}

function blockSize(bytes: u64): u64 {
  return (bytes + <u64>(HEADER + ALIGNMENT - 1)) & ~(<u64>(ALIGNMENT - 1));
}

/** Room for `bytes`, aligned for SIMD and not cleared; 0 when memory has run out. */
export function allocate(bytes: u64): usize {
  const size = blockSize(bytes);
  if (size > ADDRESS_LIMIT) return 0;
  let block = findFree(<usize>size);
  if (block) {
    delist(block);
    splitOff(block, <usize>size);
  } else {
    if (!raiseTop(size)) return 0;
    block = changetype<Block>(top - <usize>size);
    block.size = <usize>size;
    block.below = highest;
    block.isFree = false;
    highest = block;
  }
  block.holds = 0;
  used += block.size;
  return block.address + HEADER;
}

export function allocateZeroed(bytes: u64): usize {
  const pointer = allocate(bytes);
  if (pointer) memory.fill(pointer, 0, <usize>bytes);
  return pointer;
}

/** Makes an allocation larger, in place if it is the highest. On failure it returns 0 and the old one stays valid. */
export function enlarge(pointer: usize, bytes: u64): usize {
  const block = changetype<Block>(pointer - HEADER);
  const size = blockSize(bytes);
  if (size <= <u64>block.size) return pointer;
  if (block.end === top && raiseTop(size - <u64>block.size)) {
    used += <usize>size - block.size;
    block.size = <usize>size;
    return pointer;
  }
  const moved = allocate(bytes);
  if (!moved) return 0;
  memory.copy(moved, pointer, block.size - HEADER);
  release(pointer);
  return moved;
}

/** Makes an allocation outlast one more `release`. */
export function retain(pointer: usize): void {
  changetype<Block>(pointer - HEADER).holds++;
}

export function release(pointer: usize): void {
  if (!pointer) return;
  let block = changetype<Block>(pointer - HEADER);
  assert(!block.isFree);
  if (block.holds-- > 0) return;
  // A write past the end of an allocation lands in the next one's header.
  if (!ASC_NO_ASSERT) assert(block.end === top || changetype<Block>(block.end).below === block);
  if (!ASC_NO_ASSERT) assert(block.below === null || changetype<Block>(block.below).end === block.address);
  used -= block.size;
  const below = block.below;
  if (below !== null && below.isFree) {
    delist(below);
    below.size += block.size;
    block = below;
  }
  if (block.end === top) {
    top = block.address;
    highest = block.below;
    return;
  }
  const above = changetype<Block>(block.end);
  if (above.isFree) {
    delist(above);
    block.size += above.size;
  }
  changetype<Block>(block.end).below = block;
  enlist(block);
}

export function bytesInUse(): usize {
  return used;
}
