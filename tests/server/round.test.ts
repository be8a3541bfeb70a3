import { describe, expect, it } from "vitest";
import { playRound, startRooms } from "../support/rooms.ts";

describe("a round", () => {
  it("ends on the same board for everyone", async () => {
    const { joinAll } = await startRooms({ countdownMs: 0, speed: 30 });
    const [ann, bob] = await joinAll(2);
    await playRound(ann, bob);
    expect(ann.game().status).not.toBe("running");
    expect(ann.game().hash()).toBe(bob.all("tick").at(-1)?.hash);
  });
});
