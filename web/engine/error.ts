// The package's one error, the words that messages are made of, and a message for each of the core's faults.

import { Fault } from "../../assembly/layout.ts";
import { unpackPoint } from "./point.ts";

/** Characters that would break a message's line, control a terminal or reverse the text. */
const UNSAFE_CHARACTERS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** As JSON writes a UTF-16 unit. */
export function escaped(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** The one error that the package throws. Its message names the cause and what is allowed. */
export class OuroError extends Error {
  override readonly name = "OuroError";

  constructor(message?: string, options?: { readonly cause?: unknown }) {
    // Messages quote what users wrote.
    super(typeof message === "string" ? message.replace(UNSAFE_CHARACTERS, escaped) : message, options);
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

/** A short, single-line description of any value, for a message. */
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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function cell(word: number): string {
  const { x, y } = unpackPoint(word);
  return `(${x}, ${y})`;
}

const MESSAGES: Record<Exclude<Fault, Fault.none>, (detail: number) => string> = {
  [Fault.outOfMemory]: () => "out of memory: dispose() of games that are done with, or use a smaller board",
  [Fault.notASnapshot]: () => "snapshot must be what snapshot() returned in this release",
  [Fault.snapshotDamaged]: () => "the snapshot is damaged or cut short",
  [Fault.snapshotOfOtherOptions]: () => "the snapshot was made with other options; only the seed may differ",
  [Fault.snapshotUnsound]: () => "the snapshot is not a sound state: it was changed after snapshot() made it",
  [Fault.bodyNotConnected]: (at) => `snakes: the body is not connected: ${cell(at)} is not beside the segment after it`,
  [Fault.bodyOnWall]: (at) => `snakes: the body lies on a wall at ${cell(at)}`,
  [Fault.bodyOverlaps]: (at) => `snakes: the body covers ${cell(at)} twice; only its last cell may be repeated`,
  [Fault.facesNeck]: (at) => `snakes: the direction points back into the body at ${cell(at)}`,
  [Fault.startTooLong]: (cells) => `snakes: the length must be at most the ${cells} cells that the board has for it`,
  [Fault.noRoomToStart]: () => "food covers the whole board and leaves the snake no cell to start on",
  [Fault.foodOnWall]: (at) => `food at ${cell(at)} lies on a wall`,
  [Fault.foodOnSnake]: (at) => `food at ${cell(at)} lies on a snake`,
  [Fault.foodTwice]: (at) => `food lists ${cell(at)} twice`,
  [Fault.foodOnPortal]: (at) => `food at ${cell(at)} lies on a portal`,
  [Fault.bodyOnPortal]: (at) => `snakes: the body lies on a portal at ${cell(at)}`,
  [Fault.bodiesOverlap]: (at) => `snakes: two snakes cover ${cell(at)}`,
  [Fault.tooManySnakes]: (most) => `snakes must be at most ${most}: the board has no more free cells`,
  [Fault.portalOnWall]: (at) => `level: the portal at ${cell(at)} lies on a wall`,
  [Fault.pieceOffFloor]: (at) => `pieces: ${cell(at)} is not free floor that a snake can reach`,
  [Fault.pieceOnSnake]: (at) => `pieces: the one at ${cell(at)} lies on a snake`,
  [Fault.portalTwice]: (at) => `level: two portals lie on ${cell(at)}`,
};

export function faultError(fault: Exclude<Fault, Fault.none>, detail: number): OuroError {
  return new OuroError(MESSAGES[fault](detail));
}

export function outOfMemory(): OuroError {
  return faultError(Fault.outOfMemory, 0);
}

/** Whether the host refused an array or a memory. It goes by the name, since a test runner has a `RangeError` of its own. */
export function isNoRoom(error: unknown): boolean {
  return (error as Error | undefined)?.name === "RangeError";
}

export function isOutOfMemory(error: unknown): boolean {
  return error instanceof OuroError && error.message === MESSAGES[Fault.outOfMemory](0);
}
