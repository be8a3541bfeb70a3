import { formatLevel, type Level, OuroError, parseLevel } from "../../../engine/index.ts";
import { text } from "../../language/index.ts";
import { Signal } from "../../signal.ts";
import { newId } from "../../storage/format.ts";
import { isKept, keepLevel, keptLevels } from "../levels/shelf.ts";
import { areAlike, blankLevel, type Draft, draftOf, levelOf } from "./model/draft.ts";
import { type History, historyOf, record, redo, undo } from "./model/history.ts";
import { nameIn, type SavedDraft, savedDraft } from "./saved-draft.ts";

const { editor } = text;
const BLANK = blankLevel(editor.untitled);

export interface Message {
  readonly title: string;
  readonly details?: readonly string[];
  readonly failed?: boolean;
}

function isAtRisk(levelText: string): boolean {
  return levelText !== formatLevel(BLANK) && !isKept(levelText);
}

/** The draft and its history. No step replaces a stored level that this tab has not seen. */
export class Workbench {
  readonly changed = new Signal();
  readonly #tab = newId();
  /** The texts of the kept levels that this tab may replace. */
  readonly #seen = new Set(keptLevels().map((level) => level.text));
  #history: History<Draft> = historyOf(draftOf(BLANK, newId()));
  #lastSaved: string | undefined;
  message: Message | undefined;

  constructor() {
    const saved = savedDraft.value;
    if (!saved) return;
    void this.attempt(editor.failures.draft, () => {
      this.#history = historyOf({ ...draftOf(parseLevel(saved.text), saved.id), lonePortal: saved.lonePortal });
      this.#lastSaved = saved.text;
    });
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
    if (!areAlike(this.draft, next)) this.#go(record(this.#history, next));
  }

  undo(): void {
    this.#go(undo(this.#history));
  }

  redo(): void {
    this.#go(redo(this.#history));
  }

  keep(id = this.draft.id): void {
    const { name } = this.draft;
    const earlier = keptLevels().find((level) => level.id === id && level.name === name);
    const levelText = formatLevel(levelOf(this.draft));
    this.#seen.add(levelText);
    keepLevel({ id: earlier && !this.#seen.has(earlier.text) ? id + this.#tab : id, name, text: levelText });
  }

  /** A draft that is not kept yet goes to "My levels" first, beside any earlier copy. */
  open(given: Level, id = newId()): void {
    const level = { ...given, name: given.name || editor.untitled };
    const [present, next] = [formatLevel(levelOf(this.draft)), formatLevel(level)];
    const details = level.warnings.map(({ line, column, message }) => editor.warning(message, line, column));
    if (present !== next && isAtRisk(present)) {
      this.keep(newId());
      details.unshift(editor.setAside(this.draft.name));
    }
    this.#seen.add(next);
    this.#save(record(this.#history, draftOf(level, id)));
    this.tell({ title: editor.opened(level.name), details });
  }

  tell(message: Message | undefined): void {
    this.message = message;
    this.changed.raise();
  }

  /** Shows why the work failed, if it does. */
  async attempt(title: string, work: () => void | Promise<void>): Promise<void> {
    try {
      const pending = work();
      if (pending) await pending;
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      this.tell({ title, details: [error.message], failed: true });
    }
  }

  #go(history: History<Draft>): void {
    void this.attempt(editor.failures.edit, () => {
      this.#save(history);
      this.tell(undefined);
    });
  }

  #save(history: History<Draft>): void {
    const { id, lonePortal } = history.present;
    const saved = { id, tab: this.#tab, text: formatLevel(levelOf(history.present)), lonePortal };
    savedDraft.update((earlier) => {
      if (earlier && earlier.text !== this.#lastSaved) this.#rescue(earlier);
      return saved;
    });
    this.#lastSaved = saved.text;
    this.#history = history;
  }

  /** Another tab's draft, or one that cannot be read, is about to be written over. */
  #rescue({ id, tab, text: levelText }: SavedDraft): void {
    if (isAtRisk(levelText)) keepLevel({ id: `${id}.${tab}`, name: nameIn(levelText), text: levelText });
  }
}
