import { expect, test } from "vitest";
import { PAD } from "../../web/player/audio/instruments.ts";
import { arrange, parsePhrase } from "../../web/player/audio/score.ts";
import { GARDEN_TUNE } from "../../web/player/snake/music.ts";
import { SNAKE_SOUNDS } from "../../web/player/snake/sounds.ts";

const F = 5;
const F_MAJOR = [F, 7, 9, 10, 0, 2, 4];
const isDrum = (part) => /[xo]/.test(part.notes);
const pitchedNotes = (parts) => parts.filter((part) => !isDrum(part)).flatMap((part) => parsePhrase(part.notes).notes);

test("the tune's tracks line up, on a grid of half beats", () => {
  const phrases = GARDEN_TUNE.tracks.map((track) => parsePhrase(track.notes));
  expect(phrases.map((phrase) => phrase.bars)).toEqual([32, 32, 32, 32, 32, 32, 32, 32, 2]);
  expect(phrases.flatMap((phrase) => phrase.notes).filter((note) => (note.start * 8) % 1 !== 0)).toEqual([]);
});

test("the tune plays for over a minute before it repeats", () => {
  expect(arrange(GARDEN_TUNE).seconds).toBeGreaterThan(60);
});

test("every note on a bar's first or third beat belongs to that bar's chord", () => {
  const chords = pitchedNotes(GARDEN_TUNE.tracks.filter((track) => track.instrument === PAD));
  const inChord = (note) =>
    chords.some((tone) => tone.start === Math.floor(note.start) && (tone.pitch - note.pitch) % 12 === 0);
  const strong = pitchedNotes(GARDEN_TUNE.tracks).filter((note) => note.start % 0.5 === 0);
  expect(strong.length).toBeGreaterThan(chords.length);
  expect(strong.filter((note) => !inChord(note))).toEqual([]);
});

test.each([
  ["the tune", GARDEN_TUNE.tracks],
  ...Object.entries(SNAKE_SOUNDS).map(([name, { parts }]) => [name, parts]),
])("%s is in F major", (_, parts) => {
  const notes = pitchedNotes(parts);
  expect(notes).not.toEqual([]);
  expect(notes.filter((note) => !F_MAJOR.includes(note.pitch % 12))).toEqual([]);
});

test("eating sounds the key's own note alone, so a pentatonic streak stays in tune", () => {
  expect(new Set(pitchedNotes(SNAKE_SOUNDS.eat.parts).map((note) => note.pitch % 12))).toEqual(new Set([F]));
});
