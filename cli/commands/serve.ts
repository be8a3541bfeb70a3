import type { AddressInfo } from "node:net";
import type { Command } from "commander";
import { DEFAULT_PORT, LOOPBACK, listen, parseHost, parseOrigin, parseProxy, urlsOf } from "../http.ts";
import { COMMAND_LIMITS } from "../limits.ts";
import { SERVER_LIMITS } from "../online/limits.ts";
import { isPrivate, matcherOf } from "../online/request.ts";
import { TokenBucket } from "../online/scheduler.ts";
import { attachRooms, sharedUrlsOf } from "../online/server.ts";
import { wholeOption } from "../options.ts";
import { print, warn } from "../output.ts";
import { createSiteServer, SITE } from "../site.ts";

interface ServeOptions {
  readonly port?: number;
  readonly host: string;
  readonly origin?: string[];
  readonly proxy?: string[];
}

/** Node holds about 20 files open itself, and a few are needed for a moment. */
const OWN_FILES = 32;
const WARNINGS = { burst: 20, aSecond: 1 / 60, repeatMs: 60_000 };

/** As many connections as the system's limit on open files leaves room for. Windows has no such limit. */
function mostConnections(): number {
  const report = process.report.getReport() as { userLimits?: { open_files: { soft: number | "unlimited" } } };
  const files = report.userLimits?.open_files.soft;
  if (typeof files !== "number") return SERVER_LIMITS.connections;
  return Math.max(0, Math.min(SERVER_LIMITS.connections, files - OWN_FILES - SERVER_LIMITS.spareSockets));
}

/** Visitors cause the warnings, and must not be able to fill a disk with them. */
function warnSparingly(): (message: string) => void {
  const bucket = new TokenBucket(WARNINGS.burst, WARNINGS.aSecond);
  const recent = new Set<string>();
  return (message) => {
    if (recent.has(message) || !bucket.take()) return;
    recent.add(message);
    setTimeout(() => recent.delete(message), WARNINGS.repeatMs);
    warn(message);
  };
}

function repeatable(parse: (text: string) => string): (text: string, earlier?: string[]) => string[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

export function invitation([url]: readonly string[]): string {
  return url
    ? `To play online, everyone opens the same room, such as ${url}?room=friends`
    : "To play online with other devices on your network, start with --host 0.0.0.0";
}

async function serve({ port, host, origin: origins = [], proxy = [] }: ServeOptions): Promise<void> {
  const server = createSiteServer(SITE);
  const connections = mostConnections();
  const isNamedProxy = matcherOf(...proxy);
  const mayBeProxy = (address: string): boolean => isPrivate(address) || isNamedProxy(address);
  const rooms = attachRooms(server, { connections, origins, mayBeProxy, onWarning: warnSparingly() });
  await listen(server, host, port);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    // Not `once`: under npm, one Ctrl-C arrives twice.
    process.on(signal, () => void rooms.close().then(() => process.exit(0)));
  }
  const address = server.address() as AddressInfo;
  const [url, ...others] = urlsOf(address);
  const lines = [`Ouro is at ${url}`, ...others.map((other) => `   also at ${other}`)];
  if (port === undefined && address.port !== DEFAULT_PORT) {
    lines.push(`Port ${DEFAULT_PORT} was taken. A browser keeps settings and best scores apart for each port.`);
  }
  if (connections < SERVER_LIMITS.connections) {
    lines.push(`The limit on open files (ulimit -n) leaves room for ${connections} players.`);
  }
  print(...lines, invitation(sharedUrlsOf(server)), "Press Ctrl-C to stop.");
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the game and its online rooms, and print the address")
    .addOption(wholeOption("--port", 0, COMMAND_LIMITS.port, "the port"))
    .option("--host <host>", "the address to listen on; 0.0.0.0 lets other devices in", parseHost, LOOPBACK)
    .option("--origin <url>", "the page's public address, if a proxy rewrites Host", repeatable(parseOrigin))
    .option("--proxy <address>", "a proxy's public IP address or subnet", repeatable(parseProxy))
    .addHelpText(
      "after",
      `\nWithout --port it takes ${DEFAULT_PORT}, or a free port if that is taken. --port 0 takes a free port.\n--origin and --proxy may be repeated.`,
    )
    .action(serve);
}
