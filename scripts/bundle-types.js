// Writes the package's types as one file, which exports what web/engine/index.ts exports and nothing else.
import { mkdirSync, writeFileSync } from "node:fs";
import { generateDtsBundle } from "dts-bundle-generator";

// Games have `Symbol.dispose`, which a consumer's `lib` may lack.
const HEADER = '/// <reference lib="esnext.disposable" />\n\n';

const [types] = generateDtsBundle(
  [{ filePath: "web/engine/index.ts", output: { exportReferencedTypes: false, noBanner: true } }],
  { preferredConfigPath: "web/engine/tsconfig.json" },
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.d.ts", HEADER + types);
