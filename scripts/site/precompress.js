import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

const COMPRESSIBLE = /\.(html|js|css|wasm|svg|webmanifest|txt)$/;

/**
 * Writes a `.gz` beside each file, for `ouro serve` and any other server that sends those.
 * @returns {import("vite").Plugin}
 */
export function precompress() {
  let folder = "";
  return {
    name: "ouro:precompress",
    apply: "build",
    enforce: "post",
    configResolved({ root, build }) {
      folder = resolve(root, build.outDir);
    },
    // Last of all, since the service worker is written at this stage too.
    closeBundle: {
      order: "post",
      sequential: true,
      handler(error) {
        if (error) return;
        for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
          const file = join(folder, name);
          if (COMPRESSIBLE.test(name)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
        }
      },
    },
  };
}
