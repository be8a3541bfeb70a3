import type { GameName } from "./limits.ts";

/** All that a recording knows of its game, none of which changes in play. */
export interface Script {
  readonly game: GameName;
  /** As the replay holds them, without the seed. */
  readonly options: string;
  /** A tick's command is this many bytes. */
  readonly lanes: number;
  /** Every byte is below this. */
  readonly range: number;
  /** What each lane holds before its first change. */
  readonly idle: number;
  readonly mostTicks: number;
  /** The limit that the options are past, if any. */
  readonly excess?: string;
}

/** The commands of a game's first ticks. Laid end to end, they are a row of slots, `lanes` for each tick. */
export interface Tape {
  readonly ticks: number;
  /** A number for each slot that differs from the tick before: the slots skipped times `range`, plus its byte. */
  readonly changes: string;
  /** The slot after the latest change. */
  readonly nextSlot: number;
  /** The latest tick's command. */
  readonly held: Uint8Array;
}

export function blankTape({ lanes, idle }: Script): Tape {
  return { ticks: 0, changes: "", nextSlot: 0, held: new Uint8Array(lanes).fill(idle) };
}
