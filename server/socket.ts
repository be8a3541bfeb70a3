import { WebSocket } from "ws";
import { LONGEST_MESSAGE_BYTES } from "../online/limits.ts";
import type { ServerMessage } from "../online/protocol.ts";

export const CloseCode = { left: 1000, goingAway: 1001, badText: 1007, refused: 1008, tooLong: 1009, fault: 1011 };

const REASONS = new Map([
  [CloseCode.tooLong, `a message is at most ${LONGEST_MESSAGE_BYTES} bytes`],
  [CloseCode.badText, "a message must be UTF-8"],
]);

/** `ws` closes on some messages before it tells anyone of them. This says why first. */
export class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    // With a reason, even an empty one, it is the echo of the other end's close.
    const message = code === undefined || reason !== undefined ? undefined : REASONS.get(code);
    if (message && this.readyState === this.OPEN) {
      this.send(JSON.stringify({ type: "refused", why: "message", message } satisfies ServerMessage));
    }
    super.close(code, reason);
  }
}
