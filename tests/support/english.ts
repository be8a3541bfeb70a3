// Runs before each file of tests, and fills `text` as main.ts does in a browser. A mock outlives `vi.resetModules()`.
import { vi } from "vitest";

vi.mock("../../web/app/language/index.ts", async (importOriginal) => {
  const original = await importOriginal();
  original.fillText((await import("../../web/app/language/en.ts")).catalogue);
  return original;
});
