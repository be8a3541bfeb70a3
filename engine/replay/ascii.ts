// Every host has these, but the engine is compiled without any host's types.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

export function ascii(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function fromAscii(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}
