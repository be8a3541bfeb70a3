import { expect, it } from "vitest";
import { faultsIn, LAYERS } from "../scripts/lib/layers.js";

it("lets each layer import only from those before it, so that no cycle can form", () => {
  const order = Object.keys(LAYERS);
  for (const [index, layer] of order.entries())
    expect(LAYERS[layer].filter((each) => !order.slice(0, index).includes(each))).toEqual([]);
});

it.each([
  ["web/shell/a.ts", 'import { x } from "../snake/b.ts";'],
  ["web/snake/a.ts", 'import type { X } from "../shooter/b.ts";'],
  ["web/snake/paint/a.ts", 'const later = () => import("../../replays/b.ts");'],
  ["engine/a.ts", 'export * from "../web/main.ts";'],
  ["cli/a.ts", 'import "../web/language/index.ts";'],
  ["assembly/core/a.ts", 'import { x } from "../snake/state";'],
  ["web/unlisted/a.ts", ""],
])("finds the fault in %s: %s", (file, source) => {
  expect(faultsIn(file, source)).toEqual([expect.stringContaining(file)]);
});

it("passes imports that point the right way", () => {
  const source = ['"../shell/a.ts"', '"../../engine/snake/b.ts"', '"./c.css"', '"preact"'].map(
    (path) => `import ${path};`,
  );
  expect(faultsIn("web/snake/a.ts", source.join("\n"))).toEqual([]);
});
