// What a request says: which room, from which page, and from where.

import type { IncomingMessage } from "node:http";
import { BlockList, isIP, isIPv6 } from "node:net";
import { pathOfRoom, ROOMS_PATH, roomNameOf } from "../../web/engine/online/names.ts";
import { pathOf } from "../http.ts";

/** Each subnet is an address, with or without `/bits`. */
export function matcherOf(...subnets: string[]): (address: string) => boolean {
  const family = (address: string): "ipv4" | "ipv6" => (isIPv6(address) ? "ipv6" : "ipv4");
  const list = new BlockList();
  for (const [network, bits] of subnets.map((subnet) => subnet.split("/"))) {
    if (bits === undefined) list.addAddress(network, family(network));
    else list.addSubnet(network, Number(bits), family(network));
  }
  return (address) => list.check(address, family(address));
}

const LOOPBACK = ["127.0.0.0/8", "::1/128"];
const isLoopback = matcherOf(...LOOPBACK);
const PRIVATE = ["10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"];
export const isPrivate = matcherOf(...LOOPBACK, ...PRIVATE);

/** What counts as one address. With IPv6, one visitor has a whole /64 to choose from. */
export function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=.*\.)/i, "");
  if (!isIPv6(plain)) return plain;
  const [head, tail = []] = plain.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...new Array(8 - head.length - tail.length).fill("0"), ...tail];
  const prefix = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${prefix.join(":")}::/64`;
}

/** More than any real chain has. */
const MOST_PROXIES = 8;

/** Each proxy adds the address that it saw to `X-Forwarded-For`. What stands before a stranger's may be made up. */
export function visitorOf({ socket, headers }: IncomingMessage, mayBeProxy: (address: string) => boolean): string {
  const hops = String(headers["x-forwarded-for"]).split(",").slice(-MOST_PROXIES);
  let visitor = socket.remoteAddress ?? "";
  for (const hop of hops.reverse().map((text) => text.trim())) {
    if (!mayBeProxy(visitor) || !isIP(hop)) break;
    visitor = hop;
  }
  return visitor;
}

export function namesLoopback(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { hostname } = new URL(url);
  return hostname === "localhost" || isLoopback(hostname.replace(/^\[|\]$/g, ""));
}

export function asksForRoom(request: IncomingMessage): boolean {
  return pathOf(request).startsWith(`/${ROOMS_PATH}`);
}

/** Nothing, unless the path is a room's name in its one spelling. */
export function roomOf(request: IncomingMessage): string | undefined {
  const path = pathOf(request).slice(1);
  try {
    const name = roomNameOf(decodeURIComponent(path.slice(ROOMS_PATH.length)));
    return name !== undefined && pathOfRoom(name) === path ? name : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a page may open rooms. Beside `Host` its scheme does not count, since a proxy may have taken the TLS off. */
export function isAllowedOrigin(origin: string, host: string | undefined, named: readonly string[]): boolean {
  if (named.includes(origin)) return true;
  if (!URL.canParse(origin) || !host) return false;
  const page = new URL(origin);
  const own = `${page.protocol}//${host}`;
  return /^https?:$/.test(page.protocol) && URL.canParse(own) && new URL(own).host === page.host;
}

/** A proxy on this machine also comes by loopback, but under another name or on another's behalf. */
export function cameByLoopback({ socket, headers }: IncomingMessage): boolean {
  const own = `http://${headers.host}`;
  const isDirect = isLoopback(socket.remoteAddress ?? "") && !headers["x-forwarded-for"];
  return isDirect && [own, headers.origin ?? own].every(namesLoopback);
}
