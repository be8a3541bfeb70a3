import { expect, test } from "vitest";
import { PAD } from "../../web/player/audio/instruments.ts";
import { arrange, parsePhrase } from "../../web/player/audio/score.ts";
import { TUNES } from "../../web/player/snake/tunes/index.ts";

const F_MAJOR = [5, 7, 9, 10, 0, 2, 4];
const notesOf = (tracks) => tracks.flatMap(({ notes }) => (/[xo]/.test(notes) ? [] : parsePhrase(notes).notes));

test.for(Object.entries(TUNES))("the tune of the %s lasts a minute, in the key of the sounds", async ([, load]) => {
  const tune = await load();
  const [notes, chords] = [notesOf(tune.tracks), notesOf(tune.tracks.filter(({ instrument }) => instrument === PAD))];
  const inChord = (note) => chords.some((tone) => tone.start === note.start && (tone.pitch - note.pitch) % 12 === 0);
  expect(arrange(tune).seconds).toBeGreaterThan(60);
  expect(notes.filter(({ pitch }) => !F_MAJOR.includes(pitch % 12))).toEqual([]);
  expect(notes.filter((note) => note.start % 1 === 0 && !inChord(note))).toEqual([]);
});
