import { expect, it } from "vitest";
import { newsBetween } from "../../../web/engine/online/news.ts";

const roomOf = (host, presences) => ({
  host,
  members: Object.entries(presences).map(([id, presence]) => ({ id: +id, presence })),
});

it.each([
  [{ 2: "here" }, 2, { 2: "here", 3: "here" }, ["joined 3"]],
  [{ 2: "here", 3: "here" }, 2, { 2: "away", 3: "dropped" }, ["dropped 3"]],
  [{ 2: "here", 3: "dropped" }, 2, { 2: "here", 3: "away" }, ["back 3"]],
  [{ 2: "here", 3: "dropped" }, 2, { 2: "here" }, ["left 3"]],
  [{ 2: "here", 3: "here" }, 3, { 2: "left", 3: "here" }, ["left 2", "host 3"]],
  [{ 2: "here", 3: "left" }, 2, { 2: "here" }, []],
  [{ 1: "dropped", 2: "here" }, 1, { 1: "here" }, ["left 2", "host 1"]],
])("tells member 1 what happened between %j, and host %i with %j", (before, host, after, told) => {
  const news = newsBetween(roomOf(2, before), roomOf(host, after), 1);
  expect(news.map(({ what, member }) => `${what} ${member.id}`)).toEqual(told);
});
