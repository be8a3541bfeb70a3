// Shorthand for writing a tune down.

export function bars(count: number, notes: string): string {
  return Array(count).fill(notes).join("|");
}

/** One part's bar for each chord in `changes`, so that the parts cannot disagree. */
export function accompaniment<Chord extends string, Part extends string>(
  chords: Readonly<Record<Chord, Readonly<Record<Part, string>>>>,
  changes: readonly Chord[],
): (part: Part) => string {
  return (part) => changes.map((name) => chords[name][part]).join("|");
}
