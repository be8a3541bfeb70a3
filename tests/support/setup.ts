// Runs before each file of tests.
import fc from "fast-check";
import { vi } from "vitest";

// No property may fail by chance. `npm run fuzz` tries other seeds.
fc.configureGlobal({ seed: 1 });

// Fills `text` as main.ts does in a browser. A mock outlives `vi.resetModules()`.
vi.mock("../../web/app/language/index.ts", async (importOriginal) => {
  const original = await importOriginal();
  original.fillText((await import("../../web/app/language/en.ts")).catalogue);
  return original;
});
