import type * as v from "valibot";
import { Signal } from "../signal.ts";
import { asideKey, type Envelope, PREFIX, parseJson, unwrap } from "./envelope.ts";
import type { Merge } from "./merge.ts";

/** Raised whenever a value could not be written. */
export const storageFailed = new Signal();
/** Raised whenever a stored value changes, here or in another tab. */
export const storageChanged = new Signal();

/**
 * One versioned value in local storage. Whatever state the storage is in, the value works until the tab closes.
 * What a newer release wrote is left as it is, and what cannot be read is set aside before it is replaced.
 */
export class Stored<Value> {
  readonly name: string;
  readonly #key: string;
  readonly #version: number;
  readonly #schema: v.GenericSchema<unknown, Value>;
  readonly #initial: Value;
  readonly #merge: Merge<Value>;
  #value: Value;
  #unsaved = false;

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
    this.#value = this.#initial = initial;
    this.#merge = merge;
    this.#refresh();
    globalThis.addEventListener?.("storage", ({ key }) => {
      if (key !== this.#key) return;
      this.#refresh();
      storageChanged.raise();
    });
  }

  get value(): Value {
    return this.#value;
  }

  /** Reads afresh before it writes, so that another tab's changes are kept. */
  update(change: (value: Value) => Value): void {
    const found = this.#refresh();
    this.#value = change(this.#value);
    this.#unsaved = found === "newer" || !this.#write(found === "unreadable");
    if (this.#unsaved) storageFailed.raise();
    storageChanged.raise();
  }

  /** For an export. A value that was never set is left out, so that it does not pass for a choice. */
  export(): Envelope | undefined {
    this.#refresh();
    return this.#value === this.#initial ? undefined : { version: this.#version, data: this.#value };
  }

  /** Checks an exported value and changes nothing yet. The function merges it in, and tells whether it was written. */
  prepareImport(exported: unknown): (() => boolean) | "newer" | "unreadable" {
    const found = unwrap(exported, this.#version, this.#schema);
    if (typeof found === "string") return found;
    return () => {
      this.update((own) => this.#merge(own, found.value));
      return !this.#unsaved;
    };
  }

  #refresh(): "usable" | "newer" | "unreadable" {
    let json: string | null;
    try {
      json = localStorage.getItem(this.#key);
    } catch {
      return "usable";
    }
    if (json === null) return "usable";
    const found = unwrap(parseJson(json), this.#version, this.#schema);
    if (typeof found === "string") return found;
    if (!this.#unsaved) this.#value = found.value;
    return "usable";
  }

  #write(setAside: boolean): boolean {
    try {
      if (setAside) localStorage.setItem(asideKey(this.#key), localStorage.getItem(this.#key) ?? "");
      localStorage.setItem(this.#key, JSON.stringify({ version: this.#version, data: this.#value }));
      return true;
    } catch {
      return false;
    }
  }
}
