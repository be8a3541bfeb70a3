import { OuroError } from "../../engine/index.ts";
import { Playback } from "../../engine/replay/playback.ts";
import { type Replay, readReplay } from "../../engine/replay/read.ts";
import { text } from "../language/index.ts";
import { beginLoading } from "../screens/loading.tsx";
import { inSlices } from "../slices.ts";
import { type Staging, stagingOf } from "./games.ts";

/** A replay that has been checked, and is ready to be shown from any tick. */
export interface Reel {
  readonly source: string;
  readonly replay: Replay;
  readonly playback: Playback;
  readonly staging: Staging;
}

/** Given back in this very task. A restart, or a move between watching and playing, takes it up unchecked. */
let spare: Reel | undefined;

function* check(playback: Playback, report: (share: number) => boolean): Generator<void, void> {
  for (const _ of playback.prepare()) {
    if (!report(Math.min(0.99, playback.checkedTicks / playback.ticks))) throw new OuroError(text.replays.abandoned);
    yield;
  }
}

async function load(source: string): Promise<Reel> {
  const replay = readReplay(source);
  const playback = new Playback(replay);
  const report = beginLoading(text.replays.checking);
  try {
    const staging = await stagingOf(replay);
    await inSlices(check(playback, report));
    return { source, replay, playback, staging };
  } catch (error) {
    playback.dispose();
    throw error;
  } finally {
    report(1);
  }
}

export function borrowReel(source: string): Reel | Promise<Reel> {
  const reel = spare;
  if (reel?.source !== source) return load(source);
  spare = undefined;
  return reel;
}

export function returnReel(reel: Reel): void {
  if (spare !== reel) spare?.playback.dispose();
  spare = reel;
  queueMicrotask(() => {
    if (spare !== reel) return;
    spare = undefined;
    reel.playback.dispose();
  });
}

/** The last tick for which `holds` is true, given that it is true up to some tick and false from there. Or else 0. */
export function lastTickWhere(ticks: number, holds: (tick: number) => boolean): number {
  let [low, high] = [0, ticks];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function tickAt(playback: Playback, ms: number): number {
  return lastTickWhere(playback.ticks, (tick) => playback.timeAt(tick) <= ms);
}
