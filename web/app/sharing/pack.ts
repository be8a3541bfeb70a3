// Packs texts for links, with errors in the page's language.

import * as packing from "../../engine/replay/pack.ts";
import { text } from "../language/index.ts";

export { fnv1a } from "../../engine/replay/pack.ts";

/** What a link holds. */
export interface Payload {
  /** What errors call it. */
  readonly name: keyof typeof text.links.payloads;
  readonly mostBytes: number;
}

function translated({ name, mostBytes }: Payload): packing.Payload {
  return { mostBytes, explain: (fault, most) => text.links[fault](text.links.payloads[name], most) };
}

export function pack(payload: Payload, content: string): string {
  return packing.pack(translated(payload), content);
}

export function unpack(payload: Payload, packed: string): Uint8Array {
  return packing.unpack(translated(payload), packed);
}
