import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Command } from "commander";
import { DEFAULT_PORT, LARGEST_PORT, LOOPBACK, listen, parseHost, urlsOf } from "../../server/address.ts";
import { attachRooms, sharedUrlsOf } from "../../server/attach.ts";
import { createSiteServer } from "../../server/site.ts";
import { wholeOption } from "../options.ts";
import { print } from "../output.ts";

interface ServeOptions {
  readonly port?: number;
  readonly host: string;
}

// As built, this code is in dist/lib.
const SITE = join(import.meta.dirname, "..", "site");

export function invitation([url]: readonly string[]): string {
  return url
    ? `To play online, everyone opens the same room, such as ${url}?room=friends`
    : "To play online with other devices on your network, start with --host 0.0.0.0";
}

async function serve({ port, host }: ServeOptions): Promise<void> {
  const server = createSiteServer(SITE);
  const rooms = attachRooms(server);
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
  print(...lines, invitation(sharedUrlsOf(server)), "Press Ctrl-C to stop.");
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the game and its online rooms, and print the address")
    .addOption(wholeOption("--port", 0, LARGEST_PORT, "the port"))
    .option("--host <host>", "the address to listen on; 0.0.0.0 lets other devices in", parseHost, LOOPBACK)
    .addHelpText(
      "after",
      `\nWithout --port it takes ${DEFAULT_PORT}, or a free port if that is taken. --port 0 takes a free port.`,
    )
    .action(serve);
}
