import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { type AddressInfo, createServer } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { invitation } from "../../cli/commands/serve.ts";
import { listen, urlsOf } from "../../cli/http.ts";
import { connect, openSocket } from "../support/rooms.ts";
import { COMMAND, expectError, startServer } from "./command.ts";

const SITE = new URL("../../dist/site/", import.meta.url);

/** Sends the path as it is, where `fetch` would tidy it. */
async function statusOf({ hostname, port }: URL, path: string, headers = {}) {
  const [response] = await once(get({ hostname, port, path, headers }), "response");
  return response.resume().statusCode;
}

describe("ouro serve", () => {
  it("serves the page on loopback, to be checked for changes on every visit", async () => {
    const { url } = await startServer("serve", "--port", "0");
    expect(url.hostname).toBe("127.0.0.1");
    const page = await fetch(new URL("?game=snake&seed=7", url));
    expect(await page.text()).toBe(readFileSync(new URL("index.html", SITE), "utf8"));
    expect(page.headers.get("content-type")).toContain("text/html");
    expect(page.headers.get("content-encoding")).toBe("gzip");
    expect(page.headers.get("cache-control")).toBe("no-cache");
    expect(await statusOf(url, "/", { "accept-encoding": "gzip", "if-none-match": page.headers.get("etag") })).toBe(
      304,
    );
  });

  it("serves the core as wasm, to be kept for good", async () => {
    const { url } = await startServer("--port", "0", "--host", "127.0.0.1");
    const name = readdirSync(new URL("assets", SITE)).find((file) => file.endsWith(".wasm"));
    const core = await fetch(new URL(`assets/${name}`, url));
    expect(core.headers.get("content-type")).toBe("application/wasm");
    expect(core.headers.get("cache-control")).toContain("immutable");
    expect(WebAssembly.validate(await core.arrayBuffer())).toBe(true);
    const missing = await fetch(new URL("assets/missing.js", url));
    expect([missing.status, missing.headers.get("cache-control")]).toEqual([404, null]);
  });

  it("serves nothing outside the site, and outlives malformed requests", async () => {
    const { url } = await startServer("--port", "0");
    const outside = [
      "/../lib/cli.js",
      "/%2e%2e/lib/cli.js",
      "/..%2flib/cli.js",
      "/..\\lib\\cli.js",
      "/../../package.json",
    ];
    for (const path of [...outside, "/%", "/%E0%A4%A", "/%00", "/assets", "/index.html/x", `/${"a".repeat(9000)}`]) {
      expect(await statusOf(url, path), path).toBe(404);
    }
    expect(await statusOf(url, "/", { range: "bytes=9-2" })).toBe(200);
    expect((await fetch(url, { method: "POST" })).status).toBe(405);
    expect((await fetch(url, { method: "HEAD" })).status).toBe(200);
  });

  it("takes a free port when the default one is taken", async () => {
    const first = await startServer();
    const second = await startServer();
    expect(second.url.port).not.toBe(first.url.port);
    expect(second.output).toContain("Port 4646 was taken");
    expect(await statusOf(second.url, "/")).toBe(200);
  });

  it("refuses a port that was asked for and is in use", async () => {
    const holder = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void holder.close());
    await once(holder, "listening");
    const { port } = holder.address() as AddressInfo;
    expectError(["serve", "--port", String(port)], `port ${port}: the port is in use`);
  });

  it.each(["65536", "-1", "80.5", "http", ""])("refuses the port %j", (port) => {
    expectError(["serve", "--port", port], "--port must be a whole number from 0 to 65535");
  });

  it.each(["", "0", "0x0", "a b", "http://localhost", "localhost:80", "999.1.1.1"])("refuses the host %j", (host) => {
    expectError(["serve", "--port", "0", "--host", host], "--host must be an IP address or a host name");
  });

  it("has rooms on the page's port, counts them at /health, and says how others get in", async () => {
    const { url, output } = await startServer("--port", "0");
    expect(output).toContain("start with --host 0.0.0.0");
    await (await connect(url, "den")).hello();
    const health = await fetch(new URL("health", url));
    expect(await health.json()).toEqual({ protocol: 3, rooms: 1, connections: 1 });
    expect(health.headers.get("cache-control")).toBe("no-store");
    expect(await statusOf(url, "/rooms/den")).toBe(404);
  });

  it("logs once why it refused a page, and takes the origins that it is given", async () => {
    const named = ["--origin", "https://Ouro.example:443/games/", "--origin", "http://b.example:81"];
    const { child, ended, url } = await startServer("--port", "0", ...named, "--proxy", "203.0.113.0/24");
    for (const origin of ["https://ouro.example", "http://b.example:81", url.origin]) {
      await (await connect(url, "den", { origin })).hello();
    }
    for (let i = 0; i < 30; i++)
      await expect(connect(url, "den", { origin: "http://ouro.example" })).rejects.toThrow("403");
    child.kill();
    expect((await ended).stderr).toMatch(
      /^ouro: warning: .*Origin is "http:..ouro.example".*Host is "127.*--origin.*\n$/,
    );
  });

  it("frees a named proxy from the limit on one address", async () => {
    const { url } = await startServer("--port", "0", "--proxy", "203.0.113.1");
    const from = (address: string, room: string) => connect(url, room, { headers: { "x-forwarded-for": address } });
    for (let i = 0; i < 64; i++) {
      for (const address of ["203.0.113.1", "203.0.113.2"]) await (await from(address, `room-${i}`)).hello();
    }
    await (await from("203.0.113.1", "den")).hello();
    expect((await (await from("203.0.113.2", "den")).next("refused")).why).toBe("server-full");
  });

  it.each([
    ...["ouro.example", "*", "https://*.example", "ws://ouro.example", ""].map((value) => ["--origin", value]),
    ...["proxy.example", "203.0.113.0/33", "203.0.113.0/", "::/129", ""].map((value) => ["--proxy", value]),
  ])("refuses %s %j", (flag, value) => {
    expectError(["serve", "--port", "0", flag, value], `${flag} must be`);
  });

  it.skipIf(process.platform === "win32")("short of files, turns players away and still serves the page", async () => {
    const child = spawn("sh", ["-c", 'ulimit -n 128 && exec "$@"', "sh", process.execPath, COMMAND, "--port", "0"]);
    onTestFinished(() => void child.kill());
    const output = String(await once(child.stdout, "data"));
    expect(output).toContain("leaves room for 32 players");
    const url = new URL(output.match(/http:\S+/)[0]);
    const players = [];
    while (players.length < 32) players.push(await (await connect(url, `room-${players.length}`)).hello());
    for (let i = 0; i < 200; i++) await openSocket(url);
    expect((await (await connect(url, "den")).next("refused")).why).toBe("server-full");
    expect(await statusOf(url, "/")).toBe(200);
    await Promise.all(players.map((player) => player.sync()));
  });

  // Windows cannot send a process a signal that it may handle.
  it.skipIf(process.platform === "win32").each(["SIGINT", "SIGTERM"] as const)("ends cleanly on %s", async (signal) => {
    const { child, ended, url } = await startServer("--port", "0");
    await (await fetch(url)).text();
    const [player, unnamed, deaf] = await Promise.all([1, 2, 3].map(() => connect(url, "den")));
    await player.hello();
    deaf.socket.pause();
    child.kill(signal);
    expect([await player.closed, await unnamed.closed]).toEqual([1001, 1001]);
    expect(await ended).toEqual({ status: 0, stderr: "" });
  });
});

describe("what depends on the machine's network, without touching it", () => {
  it.each([
    [{ code: "EADDRNOTAVAIL" }, "--host must be an address of this machine"],
    [{ code: "ENOTFOUND", syscall: "getaddrinfo" }, "--host names no known host"],
    [{ code: "EACCES" }, "this user may not open that port"],
  ])("explains %j", async (fields, message) => {
    const server = createServer();
    server.listen = () => {
      process.nextTick(() => server.emit("error", Object.assign(new Error(), fields)));
      return server;
    };
    await expect(listen(server, "host", 80)).rejects.toThrow(message);
  });

  it("says how friends join", () => {
    expect(invitation(["http://192.0.2.7:81/"])).toContain("http://192.0.2.7:81/?room=friends");
  });

  it("prints addresses that a browser can open", () => {
    expect(urlsOf({ address: "::1", family: "IPv6", port: 81 })).toEqual(["http://[::1]:81/"]);
    expect(urlsOf({ address: "0.0.0.0", family: "IPv4", port: 81 })[0]).toBe("http://127.0.0.1:81/");
  });
});
