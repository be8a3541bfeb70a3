/** What would break a message's line, steer a terminal or turn the text round. */
const UNRULY = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** As JSON writes a UTF-16 unit. */
export function escaped(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** The one error that the package throws. Its message names the cause and what is allowed. */
export class OuroError extends Error {
  override readonly name = "OuroError";

  constructor(message?: string, options?: { readonly cause?: unknown }) {
    // Messages quote what users wrote.
    super(typeof message === "string" ? message.replace(UNRULY, escaped) : message, options);
  }
}

const LONGEST_QUOTE = 40;

function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** "Object", "Map", "Int8Array" and so on, for a value from any realm. */
export function typeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** A short, single-line picture of any value, for a message. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(shorten(value));
  if (typeof value === "bigint") return shorten(`${value}n`);
  if (typeof value === "function" || typeof value === "symbol") return `a ${typeof value}`;
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  const type = typeName(value);
  if (type === "Object") return "an object";
  return `${/^[AEIO]/.test(type) ? "an" : "a"} ${type}`;
}

export function mustBe(name: string, allowed: string, value: unknown): OuroError {
  return new OuroError(`${name} must be ${allowed}, not ${describe(value)}`);
}
