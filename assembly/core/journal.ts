// Looking ahead: `mark` a game, play on, and `rewind` it. The host's `lookAhead` does that, and so may a search in the core.
// Each game makes those two functions of the parts here.
//
// The journal is a stack. A mark copies the game's frame onto it: the parts that are small enough to copy each time.
// Every other change first pushes a note of how to undo it. Room for the notes is reserved before anything changes, so
// running out of memory never leaves half a tick, and rewinding needs no memory.

import { Fault } from "../layout";
import { refuse } from "./fault";
import { Game } from "./game";
import { allocate, enlarge, release } from "./heap";
import { scramble } from "./random";
import { Cursor, cursorAt, Pass } from "./snapshot";

@unmanaged
export class Note {
  /** The index of the function that undoes the change. It is given the game and the other two fields. */
  undo: u32;
  at: usize;
  value: u32;
}

/** In place of `undo`, in the note on top of a frame. No function has this index. */
export const FRAME: u32 = 0;
export const NOTE_BYTES: u32 = offsetof<Note>();
/** A larger journal is freed when the outermost look-ahead ends. */
const KEPT_BYTES: u32 = 1 << 18;

/** Where the latest reservation ends. The checked core holds each rule to it, however much room there happens to be. */
let reservedEnd: u64 = 0;

function grow(game: Game, bytes: u64): bool {
  const journal = game.journal ? enlarge(game.journal, bytes) : allocate(bytes);
  if (!journal) return false;
  game.journal = journal;
  game.journalRoom = <u32>bytes;
  return true;
}

/** Makes room for so many more bytes. False, with the reason in `lastFault`, when memory has run out. */
export function reserve(game: Game, bytes: u64): bool {
  const end = <u64>game.journalUsed + bytes;
  if (!ASC_NO_ASSERT) reservedEnd = end;
  if (end <= <u64>game.journalRoom || grow(game, 2 * end) || grow(game, end)) return true;
  refuse(Fault.outOfMemory);
  return false;
}

export function pushNote(game: Game, undo: u32, at: usize, value: u32): void {
  const note = changetype<Note>(game.journal + game.journalUsed);
  const end = game.journalUsed + NOTE_BYTES;
  assert(<u64>end <= reservedEnd);
  // A rule that reserved too little must not write over another game.
  if (end > game.journalRoom) unreachable();
  note.undo = undo;
  note.at = at;
  note.value = value;
  game.journalUsed = end;
}

export function topNote(game: Game): Note {
  return changetype<Note>(game.journal + game.journalUsed - NOTE_BYTES);
}

/** The address of the `bytes` that lie under the top note, which from now on stands for them too. */
export function popBytes(game: Game, bytes: u32): usize {
  game.journalUsed -= bytes;
  return game.journal + game.journalUsed - NOTE_BYTES;
}

/**
 * Begins a look-ahead, and returns the cursor with which to save its frame; null when memory has run out.
 * Until it ends, the game must not be reset, restored or destroyed.
 */
export function pushFrame(game: Game, bytes: u32): Cursor | null {
  if (!inline.always(reserve(game, bytes + NOTE_BYTES))) return null;
  const at = game.journal + game.journalUsed;
  game.journalUsed += bytes;
  pushNote(game, FRAME, 0, bytes);
  game.depth++;
  game.isNoting = true;
  return cursorAt(Pass.save, at);
}

/** Ends the innermost look-ahead, whose notes are all undone, and returns the cursor with which to load its frame. */
export function popFrame(game: Game): Cursor {
  assert(topNote(game).undo === FRAME);
  const at = popBytes(game, topNote(game).value);
  game.journalUsed -= NOTE_BYTES;
  game.depth--;
  game.isNoting = game.depth > 0;
  return cursorAt(Pass.load, at);
}

/** For when the last frame has been loaded. */
export function trimJournal(game: Game): void {
  if (game.depth > 0 || game.journalRoom <= KEPT_BYTES) return;
  release(game.journal);
  game.journal = 0;
  game.journalRoom = 0;
}

/** Other luck for a marked game. Even the game's own seed gives other draws than the game's, which would tell its future. */
export function changeLuck(game: Game, seed: u32): void {
  game.random.seed(scramble(~seed));
}
