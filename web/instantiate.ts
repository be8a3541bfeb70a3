/** Fetches and starts a half of the core, for scripts/lib/split-core.js. A wrong MIME type costs only the streaming. */
export async function instantiate(url: URL, imports: WebAssembly.Imports): Promise<WebAssembly.Exports> {
  const response = await fetch(url);
  const { instance } = await (response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.instantiateStreaming(response, imports)
    : WebAssembly.instantiate(await response.arrayBuffer(), imports));
  return instance.exports;
}
