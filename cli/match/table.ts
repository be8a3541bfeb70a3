// A worker thread with a referee and players of its own. It plays each game that it is sent, and closes at `null`.

import { parentPort, workerData } from "node:worker_threads";
import { Referee } from "./referee.ts";
import type { Fixture } from "./schedule.ts";

const referee = new Referee(workerData);

parentPort?.on("message", async (fixture: Fixture | null) => {
  if (fixture) return parentPort?.postMessage(await referee.play(fixture));
  await referee.close();
  process.exit();
});
