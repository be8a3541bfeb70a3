// The positions of the speed control: by hand, then 1, 2, 5, 10 … ticks a second, then all that the machine can do.

export const BY_HAND = 0;
export const FLAT_OUT = 26;

export function ticksASecondAt(position: number): number {
  if (position === BY_HAND) return 0;
  if (position === FLAT_OUT) return Number.POSITIVE_INFINITY;
  return [1, 2, 5][(position - 1) % 3] * 10 ** Math.floor((position - 1) / 3);
}
