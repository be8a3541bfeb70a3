/** What a theme with a score line paints, in English. The site's other languages have their own. */
export function scoreLine(score: number): string {
  return `Score: ${score}`;
}
