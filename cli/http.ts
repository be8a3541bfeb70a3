// What the site and the rooms share: the address that they listen on, and plain requests and refusals.

import { once } from "node:events";
import { type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import { type AddressInfo, isIP, isIPv6, type Server } from "node:net";
import { networkInterfaces } from "node:os";
import { mustBe, OuroError } from "../web/engine/error.ts";

export const DEFAULT_PORT = 4646;
export const LOOPBACK = "127.0.0.1";

// A name has a letter. Node would take "" or "0" to mean every interface, which must never happen by accident.
const HOST_NAME = /^(?=.*[a-z])(?!0x)\w[\w.-]{0,252}$/i;

export function parseHost(text: string): string {
  const host = text.replace(/^\[(.*)\]$/, "$1");
  if (!isIP(host) && !HOST_NAME.test(host)) throw mustBe("--host", "an IP address or a host name", text);
  return host;
}

/** In the spelling that a browser sends. */
export function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.hostname.includes("*")) return url.origin;
  throw mustBe("--origin", "the page's address, such as https://ouro.example.org", text);
}

export function parseProxy(text: string): string {
  const [, address = "", bits = "0"] = /^([^/%]+)(?:\/(\d+))?$/.exec(text) ?? [];
  if (isIP(address) && Number(bits) <= (isIPv6(address) ? 128 : 32)) return text;
  throw mustBe("--proxy", "an IP address or a subnet, such as 203.0.113.0/24", text);
}

function reasonFor({ code, syscall, message }: NodeJS.ErrnoException): string {
  if (code === "EADDRINUSE") return "the port is in use; choose another, or --port 0 for a free one";
  if (code === "EACCES") return "this user may not open that port; choose another, or --port 0 for a free one";
  if (code === "EADDRNOTAVAIL") return "--host must be an address of this machine";
  return syscall === "getaddrinfo" ? "--host names no known host" : message;
}

/** Listens on `port`. Without one it takes the default port, or a free one if that cannot be had. */
export async function listen(server: Server, host: string, port?: number): Promise<void> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, host), "listening");
  } catch (thrown) {
    const error = thrown as NodeJS.ErrnoException;
    // Windows answers EACCES for a port that it has reserved.
    if (port === undefined && (error.code === "EADDRINUSE" || error.code === "EACCES")) return listen(server, host, 0);
    throw new OuroError(`cannot listen on ${host}, port ${port ?? DEFAULT_PORT}: ${reasonFor(error)}`);
  }
}

/** The addresses to open. A browser cannot open a wildcard, so that stands for loopback and each network. */
export function urlsOf({ address, port }: AddressInfo): string[] {
  const hosts = address === "0.0.0.0" || address === "::" ? [LOOPBACK, ...networkAddresses()] : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`);
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

export function pathOf({ url = "" }: IncomingMessage): string {
  return url.split("?", 1)[0];
}

export function queryOf(request: IncomingMessage): URLSearchParams {
  return new URLSearchParams(request.url?.slice(pathOf(request).length));
}

export function refuse(response: ServerResponse, status: number, reason = STATUS_CODES[status]): void {
  response.writeHead(status, { "Content-Type": "text/plain;charset=utf-8" }).end(`${reason}\n`);
}
