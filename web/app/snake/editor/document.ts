// The draft, its undo history and its saving.

import { signal } from "@preact/signals";
import { formatLevel, type Level, OuroError, parseLevel } from "../../../engine/index.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { text } from "../../language/index.ts";
import { newId } from "../../storage/format.ts";
import { entryOf, isSaved, myLevels, savedDraft, saveLevel } from "../my-levels.ts";
import { areAlike, blankLevel, type Draft, draftOf, levelOf } from "./draft.ts";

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
const BLANK = blankLevel(editor.untitled);

export interface Message {
  readonly title: string;
  readonly details?: readonly string[];
  readonly failed?: boolean;
}

function isUnsavedWork(levelText: string): boolean {
  return levelText !== formatLevel(BLANK) && !isSaved(levelText);
}

/** Tabs share storage, so no step replaces a stored level that this tab has not seen. */
export class LevelDocument {
  readonly #tab = newId();
  /** The texts of the saved levels that this tab may replace. */
  readonly #seen = new Set(myLevels.value.map((level) => level.text));
  readonly #state = signal<{ history: History<Draft>; message?: Message }>({
    history: historyOf(draftOf(BLANK, newId())),
  });
  #lastSaved: string | undefined;

  constructor() {
    const saved = savedDraft.value;
    if (!saved) return;
    void this.attempt(editor.failures.draft, () => {
      const draft = { ...draftOf(parseLevel(saved.text), saved.id), lonePortal: saved.lonePortal };
      this.#state.value = { history: historyOf(draft) };
      this.#lastSaved = saved.text;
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

  save(id = this.draft.id): void {
    const { name } = this.draft;
    const earlier = myLevels.value.find((level) => level.id === id && level.name === name);
    const levelText = formatLevel(levelOf(this.draft));
    this.#seen.add(levelText);
    saveLevel({ id: earlier && !this.#seen.has(earlier.text) ? id + this.#tab : id, name, text: levelText });
  }

  /** A draft that is not saved yet goes to "My levels" first, beside any earlier copy. */
  open(given: Level, id = newId()): void {
    const level = { ...given, name: given.name || editor.untitled };
    const [present, next] = [formatLevel(levelOf(this.draft)), formatLevel(level)];
    const details = level.warnings.map(({ line, column, message }) => editor.warning(message, line, column));
    if (present !== next && isUnsavedWork(present)) {
      this.save(newId());
      details.unshift(editor.setAside(this.draft.name));
    }
    this.#seen.add(next);
    this.#commit(record(this.#history, draftOf(level, id)), { title: editor.opened(level.name), details });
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

  #change(history: History<Draft>): void {
    void this.attempt(editor.failures.edit, () => this.#commit(history));
  }

  #commit(history: History<Draft>, message?: Message): void {
    const { id, lonePortal } = history.present;
    const saved = { id, tab: this.#tab, text: formatLevel(levelOf(history.present)), lonePortal };
    savedDraft.update((earlier) => {
      // Another tab's draft, or one that cannot be read, is about to be replaced, so it goes to "My levels".
      if (earlier && earlier.text !== this.#lastSaved && isUnsavedWork(earlier.text)) saveLevel(entryOf(earlier));
      return saved;
    });
    this.#lastSaved = saved.text;
    this.#state.value = { history, message };
  }
}
