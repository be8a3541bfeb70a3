// The draft, its undo history and its saving.

import { signal } from "@preact/signals";
import { formatLevel, type Level, OuroError, parseLevel } from "../../../engine/index.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { text } from "../../language/index.ts";
import { newId } from "../../storage/format.ts";
import { downloadLevel } from "../level-files.ts";
import {
  deleteLevel,
  freeName,
  isBlank,
  myLevels,
  readAfresh,
  restoreLevel,
  type SavedLevel,
  savedAs,
  savedDraft,
  saveLevel,
  setAside,
  stemOf,
} from "../my-levels.ts";
import { areAlike, blankLevel, type Draft, draftOf, levelOf } from "./draft.ts";
import { endTrials } from "./trial.ts";

interface History<State> {
  readonly past: readonly State[];
  readonly present: State;
  readonly future: readonly State[];
}

export function historyOf<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

export function record<State>({ past, present }: History<State>, next: State): History<State> {
  return { past: [...past, present].slice(-LIMITS.storage.undoSteps), present: next, future: [] };
}

export function undo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}

const { editor } = text;

export interface Action {
  readonly label: string;
  run(): void;
}

export interface Message {
  readonly title: string;
  readonly details?: readonly string[];
  readonly failed?: boolean;
  readonly actions?: readonly Action[];
}

const textOf = (draft: Draft): string => formatLevel(levelOf(draft));
const isUntitled = (name: string): boolean => stemOf(name) === editor.untitled;

/** Tabs share storage, so no step replaces a stored level that this tab has not seen. */
export class LevelDocument {
  readonly #tab = newId();
  /**
   * The texts of the kept levels that Keep updates: those that the player opened or named. After keeping an untitled
   * level, they may as well be drawing the next one.
   */
  readonly #updatable = new Set<string>();
  readonly #state = signal<{ history: History<Draft>; message?: Message }>({
    history: historyOf(draftOf(blankLevel(editor.untitled), newId())),
  });
  /** The stored draft, as this tab last read or wrote it. */
  #lastSaved: string | undefined;
  #isStored = true;

  /** Takes up the stored draft, which an import or another tab may have brought, unless this tab has work of its own. */
  load(): void {
    const saved = savedDraft.value;
    if (!saved || saved.text === this.#lastSaved || !isBlank(textOf(this.draft))) return;
    void this.attempt(editor.failures.draft, () => {
      const { lonePortal, loneKey } = saved;
      const draft = { ...draftOf(parseLevel(saved.text), saved.id), lonePortal, loneKey };
      this.#state.value = { history: historyOf(draft) };
      this.#lastSaved = saved.text;
      for (const level of myLevels.value)
        if (level.id === draft.id && !isUntitled(level.name)) this.#updatable.add(level.text);
    });
  }

  get #history(): History<Draft> {
    return this.#state.value.history;
  }

  get message(): Message | undefined {
    return this.#state.value.message;
  }

  get draft(): Draft {
    return this.#history.present;
  }

  get canUndo(): boolean {
    return this.#history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#history.future.length > 0;
  }

  edit(next: Draft): void {
    if (!areAlike(this.draft, next)) this.#change(record(this.#history, next));
  }

  undo(): void {
    this.#change(undo(this.#history));
  }

  redo(): void {
    this.#change(redo(this.#history));
  }

  /** Puts the draft in "My levels": in the place of the level that it is an edit of, or else beside it. */
  keep(): void {
    readAfresh();
    const { draft } = this;
    const same = savedAs(draft.name, textOf(draft));
    const versions = myLevels.value.filter(({ id }) => id === draft.id);
    const earlier = versions.find(({ name }) => name === draft.name) ?? versions.at(0);
    const isUpdate = ({ name, text }: SavedLevel): boolean =>
      name === draft.name ? this.#updatable.has(text) : isUntitled(name) && textOf({ ...draft, name }) === text;
    const words = editor.myLevels;
    if (same) {
      this.#keepAs(same.name, same, { title: words.kept(same.name) });
    } else if (earlier && isUpdate(earlier)) {
      this.#update(earlier, draft.name);
    } else {
      const name = freeName(draft.name);
      const replace = (level: SavedLevel): Action => ({
        label: words.replace(level.name),
        run: () => this.#update(level, draft.name, savedAs(name, textOf(this.draft))),
      });
      this.#keepAs(name, undefined, { title: words.kept(name), actions: earlier && [replace(earlier)] });
    }
  }

  /** `copy` is the draft's own entry, if it was first kept beside `earlier`. */
  #update(earlier: SavedLevel, wanted: string, copy?: SavedLevel): void {
    const words = editor.myLevels;
    if (copy) myLevels.update((levels) => levels.filter((level) => level.text !== copy.text));
    const name = freeName(wanted, earlier);
    const actions = [{ label: words.keepBoth, run: () => this.restore(earlier) }];
    this.#keepAs(name, earlier, { title: words.updated(name), actions });
    this.#updatable.add(textOf(this.draft));
  }

  #keepAs(name: string, replaced: SavedLevel | undefined, success: Message): void {
    const draft = { ...this.draft, name };
    const level = { id: draft.id, name, text: textOf(draft) };
    try {
      const isStored = saveLevel(level, replaced);
      if (!isUntitled(name)) this.#updatable.add(level.text);
      if (name !== this.draft.name) this.#change({ ...this.#history, present: draft });
      this.showMessage(isStored ? success : this.#notStored(editor.failures.keep));
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      this.showMessage({ ...this.#notStored(editor.failures.keep), details: [error.message] });
    }
  }

  delete(level: SavedLevel): void {
    deleteLevel(level);
    const actions = [{ label: editor.commands.undo, run: () => this.restore(level) }];
    this.showMessage({ title: editor.myLevels.deleted(level.name), actions });
  }

  restore(level: SavedLevel): void {
    const name = restoreLevel(level);
    if (name !== undefined) this.showMessage({ title: editor.myLevels.restored(name) });
    else this.showMessage({ title: editor.failures.keep, details: [editor.noRoom], failed: true });
  }

  /** A draft that is not kept yet goes to "My levels" first. `saved` is the entry that the level comes from. */
  open(given: Level, saved?: SavedLevel): void {
    const level = { ...given, name: saved?.name || given.name || editor.untitled };
    const present = textOf(this.draft);
    // As when a trial game's "Edit a copy" leads back to the draft.
    const isSame = present === formatLevel(level) && !isBlank(present);
    const details = level.warnings.map(({ line, column, message }) => editor.warning(message, line, column));
    const replace = (): void => {
      if (saved) this.#updatable.add(saved.text);
      const draft = draftOf(level, saved?.id ?? (isSame ? this.draft.id : newId()));
      this.#change(record(this.#history, draft), { title: editor.opened(level.name), details });
    };
    readAfresh();
    const aside = isSame ? undefined : setAside(newId(), present);
    if (aside?.isSafe === false) {
      this.showMessage(this.#notStored(editor.failures.setAside, { label: editor.openAnyway, run: replace }));
    } else {
      if (aside?.name) details.unshift(editor.setAside(aside.name));
      replace();
    }
  }

  showMessage(message: Message | undefined): void {
    this.#state.value = { history: this.#history, message };
  }

  /** Shows why the work failed, if it does. */
  async attempt(title: string, work: () => void | Promise<void>): Promise<void> {
    try {
      const pending = work();
      if (pending) await pending;
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      this.showMessage({ title, details: [error.message], failed: true });
    }
  }

  #notStored(title: string, ...more: Action[]): Message {
    const file = { label: text.share.save, run: () => downloadLevel(levelOf(this.draft)) };
    return { title, details: [editor.noRoom], failed: true, actions: [file, ...more] };
  }

  #change(history: History<Draft>, message?: Message): void {
    void this.attempt(editor.failures.edit, () => {
      const levelText = textOf(history.present);
      if (this.#lastSaved !== undefined && this.#lastSaved !== levelText) endTrials(this.#lastSaved);
      const wasStored = this.#isStored;
      this.#isStored = this.#store(history.present, levelText);
      // Once is enough: a note at every stroke would cover the board.
      const failure = wasStored && !this.#isStored ? this.#notStored(editor.failures.store) : undefined;
      this.#state.value = { history, message: failure ?? message };
    });
  }

  /** Another tab's draft, or one that cannot be read, is replaced only once "My levels" has it. */
  #store({ id, lonePortal, loneKey }: Draft, levelText: string): boolean {
    readAfresh();
    const other = savedDraft.value;
    const isForeign = other && other.text !== this.#lastSaved && other.text !== levelText;
    if (isForeign && !setAside(`${other.id}.${other.tab}`, other.text).isSafe) return false;
    this.#lastSaved = levelText;
    return savedDraft.update(() => ({ id, tab: this.#tab, text: levelText, lonePortal, loneKey }));
  }
}
