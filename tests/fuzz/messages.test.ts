// Junk and proper messages in any order, from several clients, beside a room that plays on.
// OURO_FUZZ_RUNS=5000 makes a long run from a random seed.

import { once } from "node:events";
import fc from "fast-check";
import { expect, it } from "vitest";
import { FATAL_REFUSALS } from "../../web/engine/online/protocol.ts";
import { STRENGTHS } from "../../web/engine/snake/bots.ts";
import { DIRECTIONS } from "../../web/engine/snake/names.ts";
import { MODE_NAMES } from "../../web/engine/snake/presets.ts";
import { SWITCHES } from "../../web/engine/snake/rules.ts";
import { ONE_WINS, openLevel, QUICK } from "../cli/online/settings.ts";
import { connect, playRound, type SocketClient, startRooms } from "../support/rooms.ts";

const LONG_RUNS = Number(process.env.OURO_FUZZ_RUNS) || undefined;
const RUNS = LONG_RUNS ?? 40;
const CLIENTS = 3;

const text = fc.string({ unit: "binary", maxLength: 20 });
const level = fc.oneof(
  fc.constantFrom(ONE_WINS, openLevel(2), openLevel(3, 2), openLevel(65, 3), openLevel(9, 9, "tick: 1")),
  fc.string({ unit: fc.constantFrom(..."#....>*AA\n\n"), maxLength: 80, size: "max" }),
);
const rules = fc.record({
  mode: fc.option(fc.constantFrom(...MODE_NAMES), { nil: undefined, freq: 2 }),
  switches: fc.subarray([...SWITCHES]),
  level: fc.option(level, { nil: undefined, freq: 2 }),
  bots: fc.nat(7),
  strength: fc.constantFrom(...STRENGTHS),
  target: fc.integer({ min: 1, max: 2 }),
});
const of = (type: string, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const proper = fc.oneof(
  { weight: 6, arbitrary: fc.constant({ type: "ready", ready: true }) },
  {
    weight: 3,
    arbitrary: of("turn", { round: fc.nat(2), tick: fc.nat(80), direction: fc.constantFrom(...DIRECTIONS) }),
  },
  fc.constant({ type: "start" }),
  ...["ready", "watch", "away"].map((type) => of(type, { [type]: fc.boolean() })),
  of("name", { name: fc.oneof(text, fc.constantFrom("Ann", "ann", "\u3164")) }),
  of("colour", { colour: fc.nat(7) }),
  of("rules", { rules }),
  of("replay", { round: fc.nat(3) }),
  of("resync"),
);
const mangled = fc
  .tuple(proper, fc.nat(), fc.jsonValue())
  .map(([message, at, value]) => ({ ...message, [Object.keys(message).at(at % 4) ?? "protocol"]: value }));
const deed = fc.oneof(
  { weight: 20, arbitrary: proper.map((message) => ({ data: JSON.stringify(message) })) },
  { weight: 2, arbitrary: mangled.map((message) => ({ data: JSON.stringify(message) })) },
  fc.record({ data: fc.oneof(text, fc.uint8Array()), binary: fc.boolean() }),
  { weight: 2, arbitrary: fc.constantFrom("drop" as const, "leave" as const, "replace" as const) },
);
const script = fc.array(fc.tuple(fc.nat(CLIENTS - 1), deed), { minLength: 20, maxLength: 80, size: "max" });

/** Resolves once the server has heard all that the client sent, or has closed its socket. */
async function settle({ socket, closed }: SocketClient) {
  if (socket.readyState === socket.OPEN) socket.ping();
  await Promise.race([once(socket, "pong"), closed]);
}

it("no run of messages harms the server or another room", { timeout: 240_000 + RUNS * 1000 }, async () => {
  const { url, joinAll, health } = await startRooms({
    ...QUICK,
    speed: 140,
    messagesASecond: 1000,
    seatKeptMs: 30,
    roomKeptMs: 30,
    formerMembers: 2,
    waitedForMs: 2,
    retryMs: 2,
  });
  const bystanders = await joinAll(2, {}, "calm");
  const seen = new Set<string>();
  let rooms = 0;

  async function misbehave(steps: typeof script extends fc.Arbitrary<infer Steps> ? Steps : never) {
    const room = `fuzz-${rooms++}`;
    const clients = await joinAll(CLIENTS, {}, room);
    const all = [...clients];
    for (const [who, step] of steps) {
      const client = clients[who];
      if (step === "drop") client.drop();
      else if (step === "leave") await client.leave();
      else if (step !== "replace") client.socket.send(step.data, { binary: "binary" in step && step.binary });
      await settle(client);
      if (step === "replace" || client.socket.readyState !== client.socket.OPEN) {
        clients[who] = await (await connect(url, room)).hello({ token: client.token, colour: who, wasHost: who === 0 });
        all.push(clients[who]);
      }
    }
    await Promise.all(clients.map((client) => client.leave()));
    for (const client of all) {
      const wasToldWhy = client.all("refused").some(({ why }) => (FATAL_REFUSALS as readonly string[]).includes(why));
      if (![1000, 1006].includes(await client.closed)) expect(wasToldWhy).toBe(true);
      if (client.all("round").length > 0) client.game().dispose();
      for (const { members, bots } of client.all("room")) {
        const colours = [...members.filter(({ playing }) => playing), ...bots].map(({ colour }) => colour);
        const names = members.map(({ name }) => name.toLowerCase()).filter(Boolean);
        expect([new Set(colours).size, new Set(names).size]).toEqual([colours.length, names.length]);
      }
      for (const { type } of client.log) seen.add(type);
    }
  }

  await fc.assert(
    fc.asyncProperty(script, async (steps) => {
      await Promise.all([misbehave(steps), playRound(...bystanders)]);
      for (const bystander of bystanders) {
        using game = bystander.game();
        expect([game.status === "running", bystander.all("refused")]).toEqual([false, []]);
        bystander.log.splice(
          0,
          bystander.log.findLastIndex(({ type }) => type === "round"),
        );
      }
    }),
    { numRuns: RUNS, endOnFailure: true, ...(!LONG_RUNS && { seed: 1 }) },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["round", "tick", "refused"]));
  await expect.poll(health, { timeout: 30_000 }).toMatchObject({ rooms: 1, connections: 2 });
});
