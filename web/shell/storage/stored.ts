import * as v from "valibot";
import { Signal } from "../signal.ts";

const PREFIX = "ouro.";
const envelope = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });

/** Raised whenever a value could not be written. */
export const storageFailed = new Signal();
/** Raised whenever a stored value changes, here or in another tab. */
export const storageChanged = new Signal();

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/**
 * One versioned value in local storage. Whatever state the storage is in, the value works until the tab closes.
 * What a newer release wrote is left as it is, and what cannot be read is set aside before it is replaced.
 */
export class Stored<Value> {
  readonly #key: string;
  readonly #version: number;
  readonly #schema: v.GenericSchema<unknown, Value>;
  #value: Value;
  #unsaved = false;

  constructor(name: string, version: number, schema: v.GenericSchema<unknown, Value>, initial: Value) {
    this.#key = PREFIX + name;
    this.#version = version;
    this.#schema = schema;
    this.#value = initial;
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

  #refresh(): "usable" | "newer" | "unreadable" {
    let json: string | null;
    try {
      json = localStorage.getItem(this.#key);
    } catch {
      return "usable";
    }
    if (json === null) return "usable";
    const outer = v.safeParse(envelope, parseJson(json));
    if (!outer.success) return "unreadable";
    if (outer.output.version > this.#version) return "newer";
    const inner = v.safeParse(this.#schema, outer.output.data);
    if (!inner.success) return "unreadable";
    if (!this.#unsaved) this.#value = inner.output;
    return "usable";
  }

  #write(setAside: boolean): boolean {
    try {
      if (setAside)
        localStorage.setItem(`${this.#key}.unreadable.${Date.now()}`, localStorage.getItem(this.#key) ?? "");
      localStorage.setItem(this.#key, JSON.stringify({ version: this.#version, data: this.#value }));
      return true;
    } catch {
      return false;
    }
  }
}
