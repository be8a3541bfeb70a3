// A message as it travels: a whole WebSocket frame (RFC 6455, 5.2), made once however many get it. `ws` would frame it
// again for each socket and write it in two parts.

import type { ServerMessage } from "../../web/engine/online/protocol.ts";

const FINAL_TEXT = 0x81;
/** In place of a length, these say that it follows in two bytes, or in eight. */
const [TWO_BYTES, EIGHT_BYTES] = [126, 127];

export function frameOf(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const headLength = length < TWO_BYTES ? 2 : length <= 0xffff ? 4 : 10;
  const frame = Buffer.allocUnsafe(headLength + length);
  frame[0] = FINAL_TEXT;
  if (headLength === 2) frame[1] = length;
  else if (headLength === 4) frame.writeUInt16BE(length, frame.writeUInt8(TWO_BYTES, 1));
  else frame.writeBigUInt64BE(BigInt(length), frame.writeUInt8(EIGHT_BYTES, 1));
  frame.write(text, headLength);
  return frame;
}

export function encode(message: ServerMessage): Buffer {
  return frameOf(JSON.stringify(message));
}
