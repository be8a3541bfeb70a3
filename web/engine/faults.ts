import { Fault } from "../../assembly/layout.ts";
import { OuroError } from "./error.ts";
import { unpackPoint } from "./point.ts";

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
