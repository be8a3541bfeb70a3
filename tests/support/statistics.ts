/** How many standard deviations the chi-square of `draws` lies above what `outcomes` equally likely ones would give. */
export function chiSquareScore(draws: readonly (string | number)[], outcomes: number): number {
  const counts = new Map<string | number, number>();
  for (const draw of draws) counts.set(draw, (counts.get(draw) ?? 0) + 1);
  const expected = draws.length / outcomes;
  let chiSquare = (outcomes - counts.size) * expected;
  for (const count of counts.values()) chiSquare += (count - expected) ** 2 / expected;
  return (chiSquare - (outcomes - 1)) / Math.sqrt(2 * (outcomes - 1));
}
