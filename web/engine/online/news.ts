// What has happened in a room between two of its states. A page that was cut off thereby hears what it missed.

import type { FromServer, Member } from "./protocol.ts";

export interface News {
  readonly what: "joined" | "left" | "dropped" | "back" | "host";
  readonly member: Member;
}

function changeOf(before: Member["presence"], after: Member["presence"]): News["what"] | undefined {
  if (before === after) return undefined;
  if (after === "left") return "left";
  if (before === "left") return "joined";
  if (after === "dropped") return "dropped";
  return before === "dropped" ? "back" : undefined;
}

/** The member who is `you` needs no news of their own comings and goings. */
export function newsBetween(before: FromServer<"room">, after: FromServer<"room">, you: number): News[] {
  const presenceIn = ({ members }: FromServer<"room">, member: Member): Member["presence"] =>
    members.find(({ id }) => id === member.id)?.presence ?? "left";
  const members = new Map([...before.members, ...after.members].map((member) => [member.id, member]));
  const news: News[] = [];
  for (const member of members.values()) {
    const what = changeOf(presenceIn(before, member), presenceIn(after, member));
    if (what && member.id !== you) news.push({ what, member });
  }
  const host = members.get(after.host);
  if (host && after.host !== before.host) news.push({ what: "host", member: host });
  return news;
}
