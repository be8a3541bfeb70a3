// A worker thread with a core of its own. It says when it is ready, and then plays the share that it is sent.

import { parentPort } from "node:worker_threads";
import { createSnake } from "../web/engine/index.ts";
import { type Outcome, playByAutopilot, type Share } from "./autopilot.ts";

parentPort?.once("message", ({ options, seeds, lastTick }: Share) => {
  for (const seed of seeds) {
    const game = createSnake({ ...options, seed });
    playByAutopilot(game, lastTick);
    parentPort?.postMessage({ status: game.status, steps: game.tick, score: game.score } satisfies Outcome);
    game.dispose();
  }
});
parentPort?.postMessage("ready");
