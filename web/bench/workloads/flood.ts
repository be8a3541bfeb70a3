// What the flood fills ask of a contender. Nothing here may load the core.

import type { Point } from "../../engine/point.ts";
import type { Flood, FloodBoard } from "../baselines/flood.ts";
import { timed } from "../measure.ts";
import { checkSame } from "./checks.ts";
import { type CrowdPlayer, digest } from "./crowds.ts";

export type FloodMethod = keyof Flood;

export interface FloodSetup {
  readonly board: FloodBoard;
  readonly method: FloodMethod;
  /** The snake's head. */
  readonly from: Point;
  /** How many cells the flood must reach. */
  readonly free: number;
}

export function floodPlayer(
  flood: Flood & { dispose?(): void },
  { method, from, free }: Omit<FloodSetup, "board">,
): CrowdPlayer {
  let answer: number | Int32Array = 0;
  return {
    run: (calls) =>
      timed(() => {
        for (let i = 0; i < calls; i++) answer = flood[method](from);
      }),
    describe() {
      const reached = typeof answer === "number" ? answer : answer.reduce((sum, steps) => sum + Number(steps > 0), 0);
      checkSame("the number of cells reached", reached, free);
      return typeof answer === "number" ? `${reached} cells` : `distances ${digest(answer)}`;
    },
    close: () => flood.dispose?.(),
  };
}
