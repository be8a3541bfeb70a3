import { onTestFinished, vi } from "vitest";
import { FIRST_RULES, type Rules } from "../../../web/engine/online/rules.ts";
import type { SocketClient } from "../../support/rooms.ts";

export const QUICK = { countdownMs: 0, speed: 30, roomNewsMs: 0, messageBurst: 1000 };
/** A round that has begun and never ticks. */
export const FROZEN = { ...QUICK, countdownMs: 3_600_000 };
/** Nobody can die, so that a round outlasts its test. */
export const LONG = { ...QUICK, speed: 4 };
export const PEACEFUL: Partial<Rules> = { mode: "zen" };

export function levelOf(rows: string[], headers = "") {
  return `ouro level 1\n${headers}\nmap:\n${rows.join("\n")}\n`;
}

export function openLevel(width: number, height = width, headers = "") {
  return levelOf(new Array(height).fill(".".repeat(width)), headers);
}

/** The snake with the first start outlives the other, if neither turns. */
export const ONE_WINS = levelOf(
  ["################", "#...>..........#", "#..............#", "#...........>..#", "################"],
  "foods: 0",
);

/** Matches begin with the first start in the first seat, until the test ends. */
export function startUnrotated() {
  const random = vi.spyOn(Math, "random").mockReturnValue(0);
  onTestFinished(() => random.mockRestore());
}

export async function setRules(host: SocketClient, changes: Partial<Rules>) {
  host.send({ type: "rules", rules: { ...FIRST_RULES, ...changes } });
  await host.sync();
}

/** Why the client has been refused so far. */
export async function refusalsOf(client: SocketClient) {
  await client.sync();
  return client.all("refused").map(({ why }) => why);
}

export async function fateOf(client: SocketClient) {
  await client.closed;
  const last = client.log.at(-1);
  return last?.type === "refused" ? `${last.why}: ${last.message}` : "no refusal";
}
