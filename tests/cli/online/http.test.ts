import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readlinkSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import type { Settings } from "../../../cli/online/limits.ts";
import { createSiteServer } from "../../../cli/site.ts";
import { openSocket, startRooms } from "../../support/rooms.ts";

const get = (path: string, ...headers: string[]) =>
  [`GET ${path} HTTP/1.1`, "Host: ouro.example", ...headers, "\r\n"].join("\r\n");
const CLOSE = "Connection: close";

async function startSite(settings: Partial<Settings> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ouro-site-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  function write(name: string, contents: string | Buffer) {
    writeFileSync(join(folder, name), contents);
    utimesSync(join(folder, name), 1, 1);
  }
  write("index.html", "first");
  // More than the system's buffers take.
  write("large.txt", Buffer.alloc(2 ** 24));
  const rooms = await startRooms(settings, createSiteServer(folder));
  const ask = async (request: string) => (await openSocket(rooms.url, request)).closed;
  return { ...rooms, folder, write, ask };
}

describe("a file", () => {
  it("has an ETag that follows its contents and nothing else", async () => {
    const { url, write, ask } = await startSite();
    const etag = (await fetch(url)).headers.get("etag");
    const check = () => ask(get("/", CLOSE, `If-None-Match: "other", W/${etag}`));
    expect(await check()).toMatch(/^HTTP\S+ 304.*Cache-Control: no-cache/s);
    write("index.html", "other");
    expect(await check()).toMatch(/^HTTP\S+ 200.*other$/s);
    write("index.html", "first");
    expect(await check()).toMatch(/^HTTP\S+ 304/);
  });

  it("is compressed only for those who take that, whole whatever the range, and left out for HEAD", async () => {
    const { write, ask } = await startSite();
    write("index.html.gz", gzipSync("first"));
    expect(await ask(get("/", CLOSE, "Accept-Encoding: br, gzip;q=0.5"))).toContain("Content-Encoding: gzip");
    expect(await ask(get("/", CLOSE, "Accept-Encoding: gzip;q=0, br"))).toMatch(/first$/);
    expect(await ask(get("/", CLOSE, "Range: bytes=1-2"))).toMatch(/^HTTP\S+ 200.*first$/s);
    expect(await ask(get("/", CLOSE).replace("GET", "HEAD"))).toMatch(/Content-Length: 5\r\n.*\r\n\r\n$/s);
  });

  it.each(["/index.html/", "//", "//index.html", "/./index.html", "/index.html.", "*"])(
    "is not at %s",
    async (path) => {
      expect(await (await startSite()).ask(get(path, CLOSE))).toMatch(/^HTTP\S+ 404/);
    },
  );

  it.skipIf(!existsSync("/proc/self/fd"))("is not left open by a download that is cancelled", async () => {
    const { url, folder } = await startSite();
    for (let i = 0; i < 20; i++) {
      const { socket } = await openSocket(url, get("/large.txt"));
      await once(socket, "data");
      socket.destroy();
    }
    const links = readdirSync("/proc/self/fd").map((file) => `/proc/self/fd/${file}`);
    expect(links.filter((link) => existsSync(link) && readlinkSync(link).startsWith(folder))).toEqual([]);
  });
});

describe("a request", () => {
  it.each([
    ["/", /^HTTP\S+ 200.*first$/s],
    ["/health", /^HTTP\S+ 200.*"protocol":3/s],
    ["/rooms/den", /^HTTP\S+ 404/],
  ])("for %s that offers HTTP/2 is answered in HTTP/1.1", async (path, answer) => {
    expect(await (await startSite()).ask(get(path, "Connection: Upgrade", "Upgrade: h2c"))).toMatch(answer);
  });

  it("that fails gets a 500, and like a failed accept is logged and harms nobody", async () => {
    const onWarning = vi.fn();
    const broken = createServer(() => expect.fail("no files"));
    const { url, join } = await startRooms({ onWarning }, broken);
    const ann = await join();
    expect((await fetch(url)).status).toBe(500);
    broken.emit("error", new Error("accept EMFILE"));
    await ann.sync();
    expect(onWarning.mock.calls.join()).toMatch(/no files.*accept EMFILE/);
  });

  it("may have a few behind it, but no upgrade", async () => {
    const { ask } = await startSite();
    expect((await ask(get("/").repeat(31) + get("/", CLOSE))).match(/200 OK/g)).toHaveLength(32);
    expect(await ask(get("/").repeat(32) + get("/health", CLOSE))).not.toContain("protocol");
    expect(await ask(get("/") + get("/health", "Connection: Upgrade", "Upgrade: h2c"))).not.toContain("protocol");
  });

  it.each([
    ["requests", get("/").repeat(1000)],
    ["blank lines", "\r\n".repeat(1000)],
    ["a body", get("/", "Content-Length: 9000000") + "a".repeat(1_000_000)],
  ])("that is a flood of %s ends its socket unparsed", async (_, flood) => {
    const { server, ask } = await startSite({ requestMs: 3_600_000 });
    const onRequest = vi.fn();
    server.on("request", onRequest).keepAliveTimeout = 0;
    await ask(flood);
    expect(onRequest.mock.calls.length).toBeLessThanOrEqual(1);
  });
});

describe("a socket that is not a player's", () => {
  it("is closed if it says nothing or only trickles, while a player's stays", async () => {
    const { url, join, ask } = await startSite({ requestMs: 500 });
    const ann = await join();
    const slow = await openSocket(url, `${get("/")}GET / HTTP/1.1\r\nSlow: `);
    const trickle = setInterval(() => slow.socket.write("a"), 20);
    onTestFinished(() => clearInterval(trickle));
    expect(await Promise.all([ask(""), slow.closed])).toEqual(["", expect.stringMatching(/first$/)]);
    await ann.sync();
  });

  it("is closed if its download stalls", async () => {
    const { url, server } = await startSite({ responseMs: 100, requestMs: 3_600_000 });
    const [[accepted], { socket, closed }] = await Promise.all([once(server, "connection"), openSocket(url)]);
    socket.pause().write(get("/large.txt"));
    await once(accepted, "close");
    socket.resume();
    expect((await closed).length).toBeLessThan(2 ** 24);
  });

  it.each([
    { connections: 5, spareSockets: 1 },
    { connections: 2, spareSockets: 3 },
    { socketsPerAddress: 3, mayBeProxy: () => false },
  ])("counts against the limits, and the oldest gives way: %j", async (limits) => {
    const { url, joinAll, ask } = await startSite({ ...limits, requestMs: 3_600_000 });
    const players = await joinAll(2);
    const silent = [];
    while (silent.length < 10) silent.push(await openSocket(url));
    expect(await ask(get("/", CLOSE))).toMatch(/first$/);
    await Promise.all(silent.slice(0, 8).map(({ closed }) => closed));
    await Promise.all(players.map((player) => player.sync()));
    expect(silent.filter(({ socket }) => !socket.closed)).toHaveLength(2);
  });

  it("is left alone on another program's server", async () => {
    const { url } = await startSite({ isGuest: true, requestBytes: 1 });
    expect((await fetch(url)).status).toBe(200);
  });
});
