import { once } from "node:events";
import { get } from "node:https";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { ANSWER_TIMEOUT_MS } from "../../../web/app/online/socket.ts";
import { connect, playRound } from "../../support/rooms.ts";
import { startServer } from "../command.ts";
import { describeWithNginx, startNginx } from "./nginx.ts";

// So many that all fall to one server less than once in a million runs.
const ROOMS = ["蛇", ...Array.from({ length: 29 }, (_, i) => `room-${i}`)];

async function startAll() {
  const servers = await Promise.all([startServer("--port", "0"), startServer("--port", "0")]);
  const { url, ca } = await startNginx(servers[0].url, servers[1].url);
  return {
    servers,
    open: (room: string, origin = url.origin) =>
      connect(url, room, { ca, origin, handshakeTimeout: ANSWER_TIMEOUT_MS / 2 }),
    join: async (room: string) => (await connect(url, room, { ca, origin: url.origin })).hello(),
    async request(path: string) {
      const [response] = await once(get(new URL(path, url), { ca }), "response");
      return { status: response.statusCode, body: await text(response) };
    },
  };
}

async function roomsOn({ url }: { url: URL }) {
  return (await (await fetch(new URL("health", url))).json()).rooms;
}

describeWithNginx("two servers behind nginx", () => {
  it("spreads rooms over both, keeps each on one, and moves those of a server that stops", async () => {
    const { servers, join, request } = await startAll();
    const hosts = await Promise.all(ROOMS.map(join));
    const guests = await Promise.all(ROOMS.map(join));
    expect(guests.map(({ id }) => id)).toEqual(ROOMS.map(() => 2));
    const counts = await Promise.all(servers.map(roomsOn));
    expect(counts[0] + counts[1]).toBe(ROOMS.length);
    expect(Math.min(...counts)).toBeGreaterThan(0);

    const cutOff = () => hosts.filter(({ socket }) => socket.readyState === socket.CLOSED);
    servers[0].child.kill();
    await servers[0].ended;
    await expect.poll(() => cutOff().length).toBe(counts[0]);
    expect(await cutOff()[0].closed).toBe(1001);
    const moved = ROOMS.filter((_, i) => cutOff().includes(hosts[i]));
    for (const room of moved) expect([(await join(room)).id, (await join(room)).id]).toEqual([1, 2]);
    expect(await roomsOn(servers[1])).toBe(ROOMS.length);
    expect(JSON.parse((await request("health")).body)).toMatchObject({ protocol: 3, rooms: ROOMS.length });

    servers[1].child.kill();
    await servers[1].ended;
    expect((await request("health")).status).toBe(502);
  });

  it("moves the rooms of a server that hangs, well before a page gives up", async () => {
    const { servers, open, join, request } = await startAll();
    await Promise.all(ROOMS.map(join));
    servers[0].child.kill("SIGSTOP");
    onTestFinished(() => void servers[0].child.kill("SIGCONT"));
    const [health] = await Promise.all([request("health"), ...ROOMS.map(async (room) => (await open(room)).hello())]);
    expect([health.status, await roomsOn(servers[1])]).toEqual([200, ROOMS.length]);
  });

  it("serves the page and a round over TLS, to its own origin only, and 64 sockets to an address", async () => {
    const { open, join, request } = await startAll();
    expect(await request("?room=den")).toEqual({ status: 200, body: expect.stringContaining("<html") });
    const [ann, bob] = [await join("den"), await join("den")];
    await playRound(ann, bob);
    expect(ann.game().status).not.toBe("running");
    expect(ann.game().hash()).toBe(bob.all("tick").at(-1)?.hash);

    await expect(open("den", "https://127.0.0.1:1")).rejects.toThrow("403");
    for (let count = 2; count < 64; count++) await join(`room-${count}`);
    await expect(open("den")).rejects.toThrow("429");
  });
});
