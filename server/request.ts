// What a request for a socket says: which room, from which page, and from where.

import type { IncomingMessage } from "node:http";
import { BlockList, isIPv6 } from "node:net";
import { pathOfRoom, ROOMS_PATH, roomNameOf } from "../online/names.ts";

function matcherOf(...subnets: string[]): (address: string) => boolean {
  const family = (address: string): "ipv4" | "ipv6" => (isIPv6(address) ? "ipv6" : "ipv4");
  const list = new BlockList();
  for (const [network, bits] of subnets.map((subnet) => subnet.split("/"))) {
    list.addSubnet(network, Number(bits), family(network));
  }
  return (address) => list.check(address, family(address));
}

const LOOPBACK = ["127.0.0.0/8", "::1/128"];
const isLoopback = matcherOf(...LOOPBACK);
export const isPrivate = matcherOf(...LOOPBACK, "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7");

export function namesLoopback(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { hostname } = new URL(url);
  return hostname === "localhost" || isLoopback(hostname.replace(/^\[|\]$/g, ""));
}

export function pathOf({ url = "" }: IncomingMessage): string {
  return url.split("?", 1)[0];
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

/** Only browsers send an Origin. Its scheme is not compared, since a proxy may have taken the TLS off. */
export function isFromOwnPage({ headers: { origin, host } }: IncomingMessage): boolean {
  if (origin === undefined) return true;
  if (!URL.canParse(origin) || !host) return false;
  const page = new URL(origin);
  const own = `${page.protocol}//${host}`;
  return /^https?:$/.test(page.protocol) && URL.canParse(own) && new URL(own).host === page.host;
}

/** A proxy on this machine also comes by loopback, but under another name or on another's behalf. */
export function cameByLoopback({ socket, headers }: IncomingMessage): boolean {
  return (
    isLoopback(socket.remoteAddress ?? "") && namesLoopback(`http://${headers.host}`) && !headers["x-forwarded-for"]
  );
}
