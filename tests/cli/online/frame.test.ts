import { once } from "node:events";
import { expect, it } from "vitest";
import { Receiver } from "ws";
import { frameOf } from "../../../cli/online/client.ts";

it.for([
  [0, 2],
  [125, 2],
  [126, 4],
  [65_535, 4],
  [65_536, 10],
])("frames %i bytes under a head of %i, and ws reads them back", async ([bytes, head]) => {
  const text = "뱀".repeat(Math.floor(bytes / 3)) + "a".repeat(bytes % 3);
  const frame = frameOf(text);
  const receiver = new Receiver();
  const received = once(receiver, "message");
  receiver.write(frame);
  const [data, isBinary] = await received;
  expect([String(data), isBinary, frame.length]).toEqual([text, false, head + bytes]);
});
