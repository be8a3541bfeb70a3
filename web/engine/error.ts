/** The one error that the package throws. Its message names the cause and what is allowed. */
export class OuroError extends Error {
  override readonly name = "OuroError";
}

const LONGEST_QUOTE = 40;

/** A short, single-line picture of any value, for a message. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (ArrayBuffer.isView(value)) return `a ${value.constructor.name}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function mustBe(name: string, allowed: string, value: unknown): OuroError {
  return new OuroError(`${name} must be ${allowed}, not ${describe(value)}`);
}
