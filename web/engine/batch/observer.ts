// `game.observe`: the batches' own code, compiled into a module that reads the core's games in place.

import * as v from "valibot";
import { WHOLE_BOARD } from "../../../assembly/layout.ts";
import type * as exported from "../../../build/observer-exports";
import base64 from "../../../build/observer-wasm.ts";
import { checkWhole, fields, parseOptions } from "../checks.ts";
import { bytes, withBuffer } from "../core.ts";
import { OuroError } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { startSideModule } from "../side-module.ts";
import type { CoreSnakeGame } from "../snake/game.ts";
import type { ObserveOptions } from "../snake/types.ts";
import { observationFields, planeNames, shapeOf, sizeOf } from "./observation.ts";

/** How far the module may write beyond the end of an observation's bytes. */
const SPILL = 16;

// Both are made at the first call, since most programs make none.
let observer: typeof exported | undefined;
let schema: v.GenericSchema<Omit<ObserveOptions, "snake"> & { snake?: unknown }> | undefined;

export function observeGame(game: CoreSnakeGame, options: ObserveOptions = {}): Uint8Array | Float32Array {
  schema ??= fields({ ...observationFields(), snake: v.optional(v.unknown()) });
  observer ??= startSideModule<typeof exported>(base64);
  const { observeBytes, observePlanes, planesOf } = observer;
  // Reading the options may run the caller's code, so the game's handle is read after this.
  const { vision, observe, snake = 0 } = parseOptions(schema, options);
  const viewer = checkWhole("snake", snake, 0, game.snakes.length - 1);
  const { handle } = game;
  const places = sizeOf(shapeOf(game, vision));
  const hasPlanes = observe === "planes";
  const size = hasPlanes ? places * planeNames(planesOf(handle)).length * Float32Array.BYTES_PER_ELEMENT : places;
  if (size > LIMITS.batch.cells) {
    throw new OuroError(`an observation must take at most ${LIMITS.batch.cells} bytes, not ${size}; give it a vision`);
  }
  const seen = withBuffer(size + (hasPlanes ? places : 0) + SPILL, (address) => {
    if (hasPlanes) observePlanes(handle, viewer, vision ?? WHOLE_BOARD, address + size, address);
    else observeBytes(handle, viewer, vision ?? WHOLE_BOARD, address);
    return bytes().slice(address, address + size);
  });
  return hasPlanes ? new Float32Array(seen.buffer) : seen;
}
