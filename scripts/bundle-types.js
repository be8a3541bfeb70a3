// Writes the types of each of the package's entries as one file, which exports what the entry exports and nothing else.
import { mkdirSync, writeFileSync } from "node:fs";
import { generateDtsBundle } from "dts-bundle-generator";

const ENTRIES = {
  index: "web/engine/index.ts",
  player: "web/player/index.ts",
  battlesnake: "web/engine/battlesnake/index.ts",
};
// Games have `Symbol.dispose`, which a consumer's `lib` may lack.
const HEADER = '/// <reference lib="esnext.disposable" />\n\n';

const bundles = generateDtsBundle(
  Object.values(ENTRIES).map((filePath) => ({ filePath, output: { exportReferencedTypes: false, noBanner: true } })),
  { preferredConfigPath: "web/tsconfig.json" },
);
mkdirSync("dist/types", { recursive: true });
for (const [index, name] of Object.keys(ENTRIES).entries()) {
  // TypeScript tells an ES module from CommonJS by the extension.
  for (const extension of ["d.ts", "d.cts"]) writeFileSync(`dist/types/${name}.${extension}`, HEADER + bundles[index]);
}
