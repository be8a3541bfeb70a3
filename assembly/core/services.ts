// What a module that shares the core's memory imports from the core, since a memory has one heap and one latest fault.
// scripts/compile-core.js gives such a module this file in place of heap.ts, fault.ts and keep.ts.

import { Fault } from "../layout";
import { Game } from "./game";

export declare function allocate(bytes: u64): usize;
export declare function allocateZeroed(bytes: u64): usize;
export declare function enlarge(pointer: usize, bytes: u64): usize;
export declare function retain(pointer: usize): void;
export declare function release(pointer: usize): void;
export declare function keep(game: Game, block: usize, at: usize, bytes: u32): bool;
declare function recordFault(fault: Fault, about: u32): void;

export function refuse(fault: Fault, about: u32 = 0): Fault {
  recordFault(fault, about);
  return fault;
}
