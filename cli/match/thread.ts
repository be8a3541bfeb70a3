// A worker thread that hosts some of a match's tables, each a referee with players of its own. It plays each game that
// it is sent, and closes at `null`.

import { parentPort, workerData } from "node:worker_threads";
import { Referee } from "./referee.ts";
import type { Fixture } from "./schedule.ts";

const referees: Referee[] = [];

parentPort?.on("message", async (message: { table: number; fixture: Fixture } | null) => {
  if (!message) {
    await Promise.all(referees.map((referee) => referee.close()));
    process.exit();
  }
  referees[message.table] ??= new Referee(workerData);
  parentPort?.postMessage(await referees[message.table].play(message.fixture));
});
