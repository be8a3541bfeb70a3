// The process that is measured: rooms as `ouro serve` has them, on loopback.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { LOOPBACK, listen } from "../http.ts";
import { attachRooms } from "../online/server.ts";
import { clockOrigin, type Lateness, LatenessCounter, type Sample, type ServerInfo } from "./measurements.ts";
import { answerCalls, failRun } from "./process.ts";

const lateness = new LatenessCounter();
const server = createServer();
const attached = attachRooms(server, { onTick: (lateMs) => lateness.add(lateMs), onFault: failRun });
let last = { at: performance.now(), usage: process.cpuUsage() };

const calls = {
  async open(): Promise<ServerInfo> {
    await listen(server, LOOPBACK, 0);
    return { url: `ws://${LOOPBACK}:${(server.address() as AddressInfo).port}/`, clockOrigin: clockOrigin() };
  },
  sample({ second, collects }: { second: number; collects: boolean }): Sample {
    const { user, system } = process.cpuUsage(last.usage);
    const processor = (user + system) / 1000 / (performance.now() - last.at);
    last = { at: performance.now(), usage: process.cpuUsage() };
    if (collects) globalThis.gc?.();
    const { heapUsed, external, rss } = process.memoryUsage();
    const { rooms, connections } = attached.health();
    const liveBytes = collects ? heapUsed + external : null;
    return { second, rooms, connections, liveBytes, residentBytes: rss, processor };
  },
  lateness: (): Lateness => lateness.summary,
};

export type ServerCalls = typeof calls;
answerCalls(calls);
