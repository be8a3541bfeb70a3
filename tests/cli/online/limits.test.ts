import { once } from "node:events";
import { describe, expect, it, vi } from "vitest";
import { SERVER_LIMITS } from "../../../cli/online/limits.ts";
import { cameByLoopback, isPrivate, matcherOf, networkOf, visitorOf } from "../../../cli/online/request.ts";
import { LIMITS } from "../../../web/engine/limits.ts";
import { FIRST_RULES } from "../../../web/engine/online/rules.ts";
import { connect, playRound, SocketClient, startRooms, startRound } from "../../support/rooms.ts";
import { FROZEN, fateOf, levelOf, openLevel, QUICK, refusalsOf, setRules } from "./settings.ts";

const HELLO = { type: "hello", protocol: 3 } as const;

async function fateOfHello(url: URL, room = "den", more = {}) {
  const client = await connect(url, room);
  client.send({ ...HELLO, ...more });
  return fateOf(client);
}

describe("a message", () => {
  it.each([
    ["{", "message: a message must be JSON"],
    ["null", "message: type must be one of"],
    ['{"type":"toString"}', "message: type must be one of"],
    ['{"type":"colour","colour":12}', "message: colour must be a whole number from 0 to 11"],
    [
      '{"type":"rules","rules":{"switches":[],"bots":1,"strength":"expert","target":3}}',
      'strength must be "easy", "medium" or "hard"',
    ],
    ['{"type":"ready"}', "message: ready is missing"],
    ['{"type":"turn","round":1,"tick":1,"direction":"up","snake":0}', 'message: unknown option "snake"'],
    ['{"type":"ping","sent":1e999}', "message: sent must be a time"],
    [JSON.stringify(HELLO), "message: hello comes only once"],
    ["[".repeat(8000) + "]".repeat(8000), "message: type must be one of"],
    [Buffer.from('{"type":"resync"}'), "message: a message must be text, not binary"],
  ])("that is wrong costs only its sender the socket: %#", async (data, fate) => {
    const { joinAll } = await startRooms(QUICK);
    const [ann, bob] = await joinAll(2);
    bob.socket.send(data);
    expect(await fateOf(bob)).toContain(fate);
    await ann.room(({ members }) => members[1]?.presence === "dropped");
    expect(await refusalsOf(ann)).toEqual([]);
  });

  it("must be UTF-8", async () => {
    const ann = await (await startRooms()).join();
    ann.socket.send(Buffer.of(0xff), { binary: false });
    expect(await fateOf(ann)).toBe("message: a message must be UTF-8");
  });

  it("comes in only so many frames", async () => {
    const ann = await (await startRooms()).join();
    for (const frames of [LIMITS.room.messageFrames, LIMITS.room.messageFrames + 1]) {
      for (let i = 1; i < frames; i++) ann.socket.send("", { fin: false });
      ann.send({ type: "ping", sent: frames });
    }
    expect(await fateOf(ann)).toBe("message: a message is at most 64 frames");
    expect(ann.all("pong")).toHaveLength(1);
  });

  it("has a longest size", async () => {
    const ann = await (await startRooms()).join();
    ann.socket.send('{"type":"ping","sent":7}'.padEnd(LIMITS.room.messageBytes));
    await ann.next("pong");
    ann.socket.send('{"type":"ping","sent":8}'.padEnd(LIMITS.room.messageBytes + 1));
    expect(await fateOf(ann)).toBe("message: a message is at most 16384 bytes");
  });

  it("comes after a hello of this version, which comes soon", async () => {
    const { url, join, health } = await startRooms({ helloMs: 500 });
    const ann = await join({}, "other");
    expect(await fateOfHello(url, "den", { protocol: 1, novel: 1 })).toMatch(/^version: .* 3, not 1/);
    const rude = await connect(url, "den");
    rude.send({ type: "resync" });
    expect(await fateOf(rude)).toBe("message: the first message must be hello, not resync");
    expect(await fateOf(await connect(url, "den"))).toBe("message: hello must come within 500 ms");
    expect([await refusalsOf(ann), health().rooms]).toEqual([[], 1]);
  });
});

describe("the rate", () => {
  it("allows a burst, and not one more", async () => {
    const ann = await (await startRooms({ messagesASecond: 0.001 })).join();
    for (let sent = 1; sent <= LIMITS.room.messageBurst; sent++) ann.send({ type: "ping", sent });
    expect(await fateOf(ann)).toMatch(/^rate/);
    expect(ann.all("pong")).toHaveLength(LIMITS.room.messageBurst - 1);
  });

  it("allows a steady flow, and counts ping frames too", async () => {
    const { join, clock } = await startRooms({ messageBurst: 2, messagesASecond: 100 });
    const ann = await join();
    for (let i = 0; i < 10; i++) await ann.sync().then(() => clock.sleep(15));
    for (let i = 0; i < 1000; i++) ann.socket.ping();
    expect(await fateOf(ann)).toMatch(/^rate/);
  });

  it("leaves a flood unread once it has refused it", async () => {
    const { server, join } = await startRooms({ closingMs: 200 });
    const [[fromAnn], ann] = await Promise.all([once(server, "connection"), join()]);
    const emptyPing = Buffer.of(0x89, 0x80, 0, 0, 0, 0);
    ann.socket._socket.write(Buffer.alloc(6_000_000, emptyPing));
    await once(fromAnn, "close");
    expect(fromAnn.bytesRead).toBeLessThan(300_000);
  });

  it("makes costly messages wait in order, and keeps only the last of the rules that wait", async () => {
    const ann = await (await startRooms({ ...QUICK, costlyBurst: 2, costlyASecond: 2 })).join();
    for (let target = 1; target <= 9; target++) ann.send({ type: "rules", rules: { ...FIRST_RULES, target } });
    ann.send({ type: "name", name: "Ann" });
    await ann.room(({ members }) => members[0].name);
    expect(ann.all("rules").map(({ rules }) => rules.target)).toEqual([FIRST_RULES.target, 1, 2, 9]);
  });

  it.each([{ type: "resync" }, { type: "replay", round: 1 }] as const)("bounds the answers to $type", async (ask) => {
    const [ann, bob] = await (await startRooms({ ...QUICK, costlyASecond: 0.001 })).joinAll(2);
    await playRound(ann, bob);
    await ann.sync();
    const before = ann.log.length;
    for (let i = 0; i < 30; i++) ann.send(ask);
    await ann.sync();
    expect(ann.log.length - before).toBe(10 + 1);
    ann.send(ask);
    expect(await fateOf(ann)).toMatch(/^rate/);
  });
});

describe("a room", () => {
  it("has eight seats and sixteen spectators", async () => {
    const { url, join, joinAll } = await startRooms(QUICK);
    const people = await joinAll(24);
    const [first, last] = [people[0], people[23]];
    expect((await last.room()).members.map(({ playing }) => playing)).toEqual(people.map((_, i) => i < 8));
    expect(await fateOfHello(url)).toMatch(/^room-full/);
    last.send({ type: "watch", watch: false });
    first.send({ type: "watch", watch: true });
    expect([await refusalsOf(last), await refusalsOf(first)]).toEqual([["seats-full"], ["seats-full"]]);
    expect((await join({ token: people[1].token })).id).toBe(2);
    last.drop();
    await first.room(({ members }) => members[23]?.presence === "dropped");
    expect((await (await join()).room()).members).toHaveLength(24);
  });

  it("refuses a long name, and keeps the person", async () => {
    const ann = await (await startRooms(QUICK)).join({ name: "a".repeat(17) });
    expect((await ann.room()).members[0].name).toBe("");
    for (const length of [16, 17]) ann.send({ type: "name", name: "🐍".repeat(length) });
    expect(await refusalsOf(ann)).toEqual(["name", "name"]);
    await ann.room(({ members }) => members[0].name === "🐍".repeat(16));
  });

  it("takes a board of 64 a side, and refuses a far larger one unread", async () => {
    const ann = await (await startRooms()).join();
    const ragged = levelOf(["#".repeat(512), ...new Array(500).fill("#")]);
    const largest = openLevel(64, 64, `hint: ${"h".repeat(1000)}`);
    const quoted = `${`k: ${new Array(60).fill('"#."').join(",")}\n`.repeat(8)}k: "${"#".repeat(512)}"`;
    const refused = [openLevel(65, 4), openLevel(4, 65), ragged, quoted, `${"\n".repeat(1000)}${openLevel(9)}`];
    for (const level of [largest, ...refused]) await setRules(ann, { level });
    expect(ann.all("rules").at(-1)?.rules.level).toBe(largest);
    expect(ann.all("refused").map(({ message }) => message.replace(/^line .*?: /, ""))).toEqual([
      ...new Array(4).fill("a map is at most 64 cells a side"),
      "a level online has at most 1000 lines",
    ]);
  });

  it("takes only so many turns, so far ahead", async () => {
    const [ann, bob] = await (await startRooms(FROZEN)).joinAll(2);
    await startRound(ann, bob);
    const turn = { type: "turn", round: 1, tick: LIMITS.room.ticksAhead, direction: "up" } as const;
    for (let i = 0; i < LIMITS.room.waitingTurns; i++) ann.send(turn);
    expect(await refusalsOf(ann)).toEqual([]);
    ann.send(turn);
    bob.send({ ...turn, tick: turn.tick + 1 });
    expect([await refusalsOf(ann), await refusalsOf(bob)]).toEqual([["turn"], ["turn"]]);
  });

  it("drops a client who does not read, and keeps their seat", async () => {
    const unlimited = { messageBurst: 1e9, costlyBurst: 1e9, heartbeatMs: 60_000, closingMs: 60_000 };
    const { server, join } = await startRooms({ ...QUICK, ...unlimited });
    const ann = await join();
    const [[toBob], bob] = await Promise.all([once(server, "connection"), join()]);
    bob.socket.pause();
    const level = openLevel(64, 64, ["name", "author", "hint"].map((key) => `${key}: ${"蛇".repeat(1000)}\n`).join(""));
    let mostUnsent = 0;
    // The system's own buffer takes megabytes first.
    for (let i = 0; i < 5000 && ann.all("room").at(-1)?.members[1]?.presence !== "dropped"; i++) {
      await setRules(ann, { level: level });
      mostUnsent = Math.max(mostUnsent, toBob.writableLength);
    }
    expect(mostUnsent).toBeGreaterThan(SERVER_LIMITS.unsentBytes);
    expect(mostUnsent).toBeLessThan(SERVER_LIMITS.unsentBytes + LIMITS.room.messageBytes);
    bob.socket.resume();
    expect(await fateOf(bob)).toMatch(/^too-slow/);
    expect((await join({ token: bob.token })).id).toBe(bob.id);
  });
});

describe("a server", () => {
  it("holds only so many rooms", async () => {
    const { url, join } = await startRooms({ rooms: 2 });
    const [, two] = [await join({}, "one"), await join({}, "two"), await join({}, "one")];
    expect(await fateOfHello(url, "three")).toBe("rooms-full: this server holds at most 2 rooms");
    await two.leave();
    await vi.waitFor(() => join({}, "three"), 30_000);
  });

  it.each([
    [{ connections: 2 }, "this server takes at most 2 connections"],
    [{ connectionsPerAddress: 2, mayBeProxy: () => false }, "one address may have at most 2 connections"],
  ])("takes only so many connections: %j", async (settings, message) => {
    const { url, join, joinAll, health } = await startRooms(settings);
    const [ann] = await joinAll(2);
    expect(await fateOf(await connect(url, "den"))).toBe(`server-full: ${message}`);
    await ann.leave();
    await expect.poll(health).toMatchObject({ connections: 1 });
    await join();
  });

  it("takes any number from an address that may be a proxy", async () => {
    expect(await (await startRooms({ connectionsPerAddress: 1 })).joinAll(3)).toHaveLength(3);
    expect(["10.1.2.3", "::ffff:192.168.0.9", "::1", "fd00::1", "100.64.0.1"].every(isPrivate)).toBe(true);
    expect(["203.0.113.9", "::ffff:203.0.113.9", "2001:db8::1", ""].some(isPrivate)).toBe(false);
  });

  it("counts the players behind a proxy by their own addresses, and says why it refuses one", async () => {
    const onWarning = vi.fn();
    const { url } = await startRooms({ connectionsPerAddress: 1, onWarning });
    const from = (address: string) => connect(url, "den", { headers: { "x-forwarded-for": address } });
    for (const address of ["203.0.113.1", "203.0.113.2", "2001:db8::1"]) await (await from(address)).hello();
    for (const address of ["203.0.113.1", "203.0.113.9, 203.0.113.2", "2001:db8::2"]) {
      expect(await fateOf(await from(address))).toMatch(/^server-full/);
    }
    expect(onWarning.mock.calls[0][0]).toContain("if 203.0.113.1 is your proxy, name it with --proxy");
  });

  it.each([
    ["198.51.100.1", "203.0.113.9", "198.51.100.1"],
    ["::ffff:192.0.2.1", "203.0.113.9", "203.0.113.9"],
    ["192.0.2.1", "192.0.2.5, 203.0.113.9, 192.0.2.2", "203.0.113.9"],
    ["192.0.2.1", "203.0.113.9, unknown", "192.0.2.1"],
    ["192.0.2.1", undefined, "192.0.2.1"],
  ])("believes only a proxy about whom it speaks for: %s for %s", (remoteAddress, forwarded, visitor) => {
    const request = { socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } };
    expect(visitorOf(request as never, matcherOf("192.0.2.0/24"))).toBe(visitor);
  });

  it("takes an IPv6 network for one address", () => {
    const addresses = ["2001:DB8::1", "2001:0db8:0:0:1:2:3:4", "2001:db8::1:0:0:0:1", "::ffff:203.0.113.9"];
    const networks = ["2001:db8:0:0::/64", "2001:db8:0:0::/64", "2001:db8:0:1::/64", "203.0.113.9"];
    expect(addresses.map(networkOf)).toEqual(networks);
  });

  it("takes a room's name in one spelling", async () => {
    const { url, join } = await startRooms();
    await join({}, "a".repeat(32));
    for (const name of ["", "Den", "d%65n", "%e8%9b%87", "den/", "a%20b", "%", "%EF%BD%81", "a".repeat(33)]) {
      expect(await fateOf(new SocketClient(`${url}rooms/${name}`)), name).toMatch(/^room-name/);
    }
    await expect(once(new SocketClient(`${url}den`).socket, "open")).rejects.toThrow("404");
  });

  it("refuses pages of another origin", async () => {
    const { url } = await startRooms();
    await connect(url, "den", { origin: url.origin });
    await connect(url, "den", { origin: "https://ouro.example", headers: { host: "Ouro.example:443" } });
    for (const origin of ["http://127.0.0.1:1", `http://localhost:${url.port}`, "null", `ftp://${url.host}`]) {
      await expect(connect(url, "den", { origin }), origin).rejects.toThrow("403");
    }
  });

  it("tells its addresses only to a page on its own machine", async () => {
    const { url, server } = await startRooms();
    vi.spyOn(server, "address").mockReturnValue({ address: "192.0.2.7", family: "IPv4", port: 81 });
    const toldTo = async (headers = {}) =>
      (await (await connect(url, "den", { headers })).hello()).all("welcome")[0].addresses;
    expect(await toldTo()).toEqual(["http://192.0.2.7:81/"]);
    expect(await toldTo({ host: "ouro.example" })).toEqual([]);
    expect(await toldTo({ "x-forwarded-for": "192.0.2.8" })).toEqual([]);
    const proxied = {
      socket: { remoteAddress: "::1" },
      headers: { host: "localhost", origin: "https://ouro.example" },
    };
    expect(cameByLoopback(proxied as never)).toBe(false);
    const remote = { socket: { remoteAddress: "192.0.2.8" }, headers: { host: "localhost" } };
    expect(cameByLoopback(remote as never)).toBe(false);
  });

  it("loses only the room in which something throws", async () => {
    const onTick = vi.fn().mockImplementationOnce(() => expect.fail("broken"));
    const onFault = vi.fn();
    const { joinAll } = await startRooms({ ...QUICK, onTick, onFault });
    const [ann, bob] = await joinAll(2);
    const others = await joinAll(2, {}, "other");
    await startRound(ann, bob);
    expect([await ann.closed, await bob.closed]).toEqual([1011, 1011]);
    await playRound(...others);
    await playRound(...(await joinAll(2)));
    expect(onFault).toHaveBeenCalledOnce();
  });
});
