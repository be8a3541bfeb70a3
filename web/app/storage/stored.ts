import { batch, type Signal, signal } from "@preact/signals";
import type * as v from "valibot";
import { text } from "../language/index.ts";
import {
  backupKey,
  dropInvalid,
  type Fault,
  PREFIX,
  parseJson,
  type Unwrapped,
  unwrap,
  type Versioned,
} from "./format.ts";

/** Joins this browser's value with an imported one. Joining the same one again must change nothing. */
type Merge<Value> = (own: Value, imported: Value) => Value;

/** Merges two tables: keeps every key, and calls `merge` for those that both have. */
export function byKey<Value>(merge: Merge<Value>): Merge<Record<string, Value>> {
  return (own, imported) => {
    const merged = new Map(Object.entries(own));
    for (const [key, value] of Object.entries(imported))
      merged.set(key, merged.has(key) ? merge(merged.get(key) as Value, value) : value);
    return Object.fromEntries(merged);
  };
}

/** Merges settings one by one: each that differs here from the `usual` stays, and the rest are imported. */
export function byChoice<Value extends object>(usual: Value): Merge<Value> {
  return (own, imported) => {
    const chosen = Object.entries(own).filter(([name, value]) => value !== usual[name as keyof Value]);
    return { ...imported, ...Object.fromEntries(chosen) };
  };
}

/** Set afresh whenever a value could not be written, with the cause in words. */
export const storageFailure = signal<{ readonly message: string }>();

/** The cause is "newer" for a write that would have replaced a newer release's data. */
export function reportStorageFailure(cause?: "newer"): void {
  storageFailure.value = { message: cause === "newer" ? text.records.newerHere : text.failure.storage };
}

/** Past this many unwritten changes, another tab's value is merged in as an import would be. */
const MOST_UNSAVED = 256;

const refreshers: [key: string, refresh: () => void][] = [];

/** Follows what other tabs store, until the returned function is called. */
export function watchStorage(): () => void {
  const onStorage = (event: StorageEvent): void => {
    for (const [key, refresh] of refreshers) if (key === event.key) refresh();
  };
  addEventListener("storage", onStorage);
  return () => removeEventListener("storage", onStorage);
}

/** Runs `steps` until one returns false or fails in any write, and then puts `values` back. Tells whether all ran. */
export function allOrNothing(
  values: readonly { checkpoint(): () => void }[],
  steps: readonly (() => boolean)[],
): boolean {
  return batch(() => {
    const [undos, failure] = [values.map((each) => each.checkpoint()), storageFailure.peek()];
    if (steps.every((step) => step() && storageFailure.peek() === failure)) return true;
    for (const undo of undos.reverse()) undo();
    // Nothing is left unwritten, so the caller has the only news.
    storageFailure.value = failure;
    return false;
  });
}

/**
 * One versioned value in local storage. If storage fails, the value lives in memory until the tab closes.
 * A newer release's value is never replaced, and an unreadable one is backed up first.
 * An invalid entry is dropped, and the rest of the value is kept.
 */
export class Stored<Value> {
  readonly name: string;
  readonly #key: string;
  readonly #version: number;
  readonly #schema: v.GenericSchema<unknown, Value>;
  readonly #initial: Value;
  readonly #merge: Merge<Value>;
  readonly #value: Signal<Value>;
  /** The changes that storage does not have yet. */
  #unsaved: ((value: Value) => Value)[] = [];
  /** The stored text that was last read or written, and what was wrong with it. */
  #seen: { readonly json: string; readonly fault?: Fault } | undefined;

  constructor(
    name: string,
    version: number,
    schema: v.GenericSchema<unknown, Value>,
    initial: Value,
    merge: Merge<Value>,
  ) {
    this.name = name;
    this.#key = PREFIX + name;
    this.#version = version;
    this.#schema = schema;
    this.#initial = initial;
    this.#value = signal(initial);
    this.#merge = merge;
    this.#refresh();
    refreshers.push([this.#key, () => this.#refresh()]);
  }

  /** A component or an effect that reads it follows its changes. */
  get value(): Value {
    return this.#value.value;
  }

  /** Reads afresh before it writes, so that another tab's changes are kept. Tells whether storage has the result. */
  update(change: (value: Value) => Value): boolean {
    const found = this.#refresh();
    const value = change(this.#value.peek());
    if (found !== "newer" && this.#write(value, found === "unreadable")) {
      this.#unsaved = [];
    } else {
      if (this.#unsaved.length <= MOST_UNSAVED) this.#unsaved.push(change);
      reportStorageFailure(found === "newer" ? found : undefined);
    }
    this.#value.value = value;
    return this.isStored;
  }

  /** False while the value holds a change that only this tab's memory has. */
  get isStored(): boolean {
    return this.#unsaved.length === 0;
  }

  /** Why some or all of what is stored is not in the value. */
  fault(): Fault | undefined {
    return this.#refresh();
  }

  /** For an export. A value that was never set is left out, so that it does not pass for a choice. */
  export(): Versioned | undefined {
    this.#refresh();
    return this.value === this.#initial ? undefined : { version: this.#version, data: this.value };
  }

  /** Checks an exported value and changes nothing yet. The function merges it in, and tells whether it was written. */
  prepareImport(exported: unknown): (() => boolean) | Fault {
    const found = this.read(exported);
    return typeof found === "string" ? found : () => this.merge(found.value);
  }

  read(exported: unknown): Unwrapped<Value> {
    return unwrap(exported, this.#version, this.#schema);
  }

  /** Joins an imported value to this one. Tells whether the result was written. */
  merge(imported: Value): boolean {
    return this.update((own) => this.#merge(own, imported));
  }

  /** The function puts the value back as it is now, in memory and in storage. */
  checkpoint(): () => void {
    this.#refresh();
    const [value, unsaved, seen] = [this.#value.peek(), [...this.#unsaved], this.#seen];
    return () => {
      try {
        if (seen && this.#seen !== seen) localStorage.setItem(this.#key, seen.json);
        else if (this.#seen !== seen) localStorage.removeItem(this.#key);
      } catch {
        // Storage has the change, so memory keeps it too.
        return;
      }
      [this.#value.value, this.#unsaved, this.#seen] = [value, unsaved, seen];
    };
  }

  #refresh(): Fault | undefined {
    let json: string | null;
    try {
      json = localStorage.getItem(this.#key);
    } catch {
      return undefined;
    }
    if (json === null) return undefined;
    if (json === this.#seen?.json) return this.#seen.fault;
    const wrapped = parseJson(json);
    const found = unwrap(wrapped, this.#version, this.#schema);
    const fault = typeof found === "string" ? found : undefined;
    this.#seen = { json, fault };
    if (found === "newer") return fault;
    const stored = found === "unreadable" ? dropInvalid(wrapped, this.#schema) : found.value;
    if (stored !== undefined) this.#value.value = this.#withUnsaved(stored);
    return fault;
  }

  /** Makes the unwritten changes again on what another tab wrote, which keeps both tabs' counts and deletions. */
  #withUnsaved(stored: Value): Value {
    try {
      if (this.#unsaved.length <= MOST_UNSAVED) return this.#unsaved.reduce((value, change) => change(value), stored);
    } catch {
      // A change no longer fits, as when the other tab has filled "My levels".
    }
    return this.#merge(this.#value.peek(), stored);
  }

  #write(data: Value, backUp: boolean): boolean {
    try {
      if (backUp) localStorage.setItem(backupKey(this.#key), localStorage.getItem(this.#key) ?? "");
      const json = JSON.stringify({ version: this.#version, data });
      localStorage.setItem(this.#key, json);
      this.#seen = { json };
      return true;
    } catch {
      return false;
    }
  }
}
