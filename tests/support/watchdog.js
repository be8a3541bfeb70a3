// Ends this process when a piece of work runs away. A test's own timeout cannot, since a loop blocks its timers.
// It is plain JavaScript because it is also the script of the thread that watches.
import { writeSync } from "node:fs";
import { parentPort, Worker, workerData } from "node:worker_threads";

const ROLE = "watchdog";
const LOOK_MS = 50;

/** The whole process's. Unlike the time on the wall, it does not grow with the machine's load. */
function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

if (workerData === ROLE) {
  let watched;
  parentPort.on("message", (caps) => {
    watched = caps && { ...caps, since: cpuSeconds() };
  });
  setInterval(() => {
    if (!watched) return;
    const { what, seconds, megabytes, since } = watched;
    const isLate = cpuSeconds() - since > seconds;
    if (!isLate && process.memoryUsage.rss() <= megabytes * 2 ** 20) return;
    writeSync(2, `\nStopped past ${isLate ? `${seconds} s` : `${megabytes} MiB`}: ${what}\n`);
    process.kill(process.pid, "SIGKILL");
  }, LOOK_MS);
}

let thread;

/** Holds the process to `{ what, seconds, megabytes }` from now until the next call. Without caps it rests. */
export function watch(caps) {
  thread ??= new Worker(new URL(import.meta.url), { workerData: ROLE, execArgv: [] });
  thread.unref();
  thread.postMessage(caps);
}
