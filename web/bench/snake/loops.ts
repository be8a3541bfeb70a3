// The hot loops of the JavaScript baseline. They are given to `specialise`, so they spell out their constants: a cell
// is 0 when empty and 2 when body, and `state` holds the ring's first slot, the length, the head and the heading.

export interface Ticks {
  /** Plays from `moves[from]` for as long as the cell ahead is empty, and returns where it stopped. */
  cruise(moves: Uint8Array, from: number): number;
  /** Any one tick. False if it cannot be played: the board is full, or the snake would die. */
  step(move: number): boolean;
  /** Calls `step` for each move, and returns the ticks played. */
  stepThrough(moves: Uint8Array): number;
}

export function makeTicks(
  cells: Uint8Array,
  ring: Int32Array,
  steps: Int32Array,
  state: Int32Array,
  meet: (target: number) => boolean,
): Ticks {
  const mask = ring.length - 1;

  const cruise = (moves: Uint8Array, from: number): number => {
    const count = moves.length | 0;
    let first = state[0];
    let next = (first + state[1]) & mask;
    let head = state[2];
    let heading = state[3];
    let offset = steps[heading];
    let i = from | 0;
    for (; i < count; i = (i + 1) | 0) {
      const move = moves[i];
      if (move !== heading && move !== (heading ^ 2)) {
        heading = move;
        offset = steps[move];
      }
      const target = (head + offset) | 0;
      if (cells[target] !== 0) break;
      cells[ring[first]] = 0;
      cells[target] = 2;
      ring[next] = head = target;
      first = (first + 1) & mask;
      next = (next + 1) & mask;
    }
    state[0] = first;
    state[2] = head;
    state[3] = heading;
    return i;
  };

  const step = (move: number): boolean => {
    if (move !== (state[3] ^ 2)) state[3] = move;
    const first = state[0];
    const target = (state[2] + steps[state[3]]) | 0;
    if (cells[target] !== 0) return meet(target);
    cells[ring[first]] = 0;
    cells[target] = 2;
    ring[(first + state[1]) & mask] = state[2] = target;
    state[0] = (first + 1) & mask;
    return true;
  };

  const stepThrough = (moves: Uint8Array): number => {
    let i = 0;
    while (i < moves.length && step(moves[i])) i++;
    return i;
  };

  return { cruise, step, stepThrough };
}

/**
 * Finds the n-th empty cell in a range of 64-byte blocks, or −1. It takes eight cells a word, which V8 keeps in a
 * register: that beats `indexOf`, 32-bit words and doubles. Body and food share the bit that it tests. Like the
 * core, it passes over a full stretch of 256 KiB by reading its four quarters side by side.
 */
export function makeScan(cells: Uint8Array): (index: number, from: number, to: number) => number {
  const words = new BigInt64Array(cells.buffer);
  const isFull = (stretch: number): boolean => {
    for (let i = stretch, last = stretch + 8192; i < last; i += 4) {
      const first = words[i] & words[i + 1] & words[i + 2] & words[i + 3];
      const second = words[i + 8192] & words[i + 8193] & words[i + 8194] & words[i + 8195];
      const third = words[i + 16384] & words[i + 16385] & words[i + 16386] & words[i + 16387];
      const fourth = words[i + 24576] & words[i + 24577] & words[i + 24578] & words[i + 24579];
      if ((first & second & third & fourth) !== 0x0202020202020202n) return false;
    }
    return true;
  };
  return (index, from, to) => {
    let left = index;
    for (let i = from << 3, end = to << 3; i < end; ) {
      const last = Math.min(i + 32768, end);
      if (end - i >= 65536 && isFull(i)) i = last;
      for (; i < last; i += 8) {
        const all =
          words[i] &
          words[i + 1] &
          words[i + 2] &
          words[i + 3] &
          words[i + 4] &
          words[i + 5] &
          words[i + 6] &
          words[i + 7];
        if (all === 0x0202020202020202n) continue;
        for (let cell = i * 8, stop = cell + 64; cell < stop; cell++)
          if (cells[cell] === 0 && left-- === 0) return cell;
      }
    }
    return -1;
  };
}
