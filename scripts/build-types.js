// Writes the package's types as one file, which exports what web/engine/index.ts exports and nothing else.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateDtsBundle } from "dts-bundle-generator";
import { root } from "./lib/processes.js";

// Games have `Symbol.dispose`, which a consumer's `lib` may lack.
const HEADER = '/// <reference lib="esnext.disposable" />\n\n';

const [types] = generateDtsBundle(
  [{ filePath: join(root, "web/engine/index.ts"), output: { exportReferencedTypes: false, noBanner: true } }],
  { preferredConfigPath: join(root, "web/engine/tsconfig.json") },
);
mkdirSync(join(root, "dist"), { recursive: true });
writeFileSync(join(root, "dist/index.d.ts"), HEADER + types);
