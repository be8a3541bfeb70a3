import { WebSocket } from "ws";
import { LONGEST_MESSAGE_BYTES } from "../../web/engine/online/limits.ts";
import type { ServerMessage } from "../../web/engine/online/protocol.ts";

export const CloseCode = { left: 1000, goingAway: 1001, badText: 1007, refused: 1008, tooLong: 1009, fault: 1011 };

/** Frames in one message. Only whole messages count towards the rate. */
export const MOST_FRAGMENTS = 64;

const REASONS = new Map([
  [CloseCode.refused, `a message is at most ${MOST_FRAGMENTS} frames`],
  [CloseCode.tooLong, `a message is at most ${LONGEST_MESSAGE_BYTES} bytes`],
  [CloseCode.badText, "a message must be UTF-8"],
]);

/** `ws` closes on some messages before it tells anyone of them. This says why first. */
export class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    // With a reason, even an empty one, the close is ours or the echo of the other end's.
    const message = code === undefined || reason !== undefined ? undefined : REASONS.get(code);
    if (message && this.readyState === this.OPEN) {
      this.send(JSON.stringify({ type: "refused", why: "message", message } satisfies ServerMessage));
    }
    super.close(code, reason);
  }
}
