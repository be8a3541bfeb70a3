/**
 * Music as text. `|` parts the bars, and the words of a bar share its time evenly:
 *
 *     C4  F#3  Bb5   a note (C4 is middle C)      x   a drum hit      .   a rest
 *     C4+E4+G4       a chord                      o   a soft hit      -   the last word goes on
 */

/** Times are in bars. The pitch is a MIDI number; a drum hit has A4's. */
interface Note {
  readonly start: number;
  readonly length: number;
  readonly pitch: number;
  readonly volume: number;
}

interface Phrase {
  readonly bars: number;
  readonly notes: readonly Note[];
}

export const A4 = 69;
const SOFT_HIT = 0.45;

export function parsePhrase(text: string): Phrase {
  const bars = text.split("|");
  const notes: Note[] = [];
  let held: { -readonly [Key in keyof Note]: Note[Key] }[] = [];
  for (const [bar, line] of bars.entries()) {
    const words = line.match(/\S+/g);
    if (!words) throw new SyntaxError(`Bar ${bar + 1} is empty; a silent bar is "."`);
    const length = 1 / words.length;
    for (const [index, word] of words.entries()) {
      if (word === "-") {
        if (held.length === 0) throw new SyntaxError(`Bar ${bar + 1}: "-" follows no note`);
        for (const note of held) note.length += length;
      } else {
        const start = bar + index * length;
        const volume = word === "o" ? SOFT_HIT : 1;
        held =
          word === "." ? [] : word.split("+").map((name) => ({ start, length, volume, pitch: pitchOf(name, bar) }));
        notes.push(...held);
      }
    }
  }
  return { bars: bars.length, notes };
}

function pitchOf(name: string, bar: number): number {
  if (name === "x" || name === "o") return A4;
  const match = /^([A-G])([#b]?)([0-8])$/.exec(name);
  if (!match) throw new SyntaxError(`Bar ${bar + 1}: "${name}" is not a note`);
  const [, letter, accidental, octave] = match;
  return 12 * (Number(octave) + 1) + "C D EF G A B".indexOf(letter) + (accidental === "#" ? 1 : accidental ? -1 : 0);
}
