import { afterEach, expect, it, vi } from "vitest";
import { text } from "../../web/app/language/index.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

async function messageWith(app) {
  const shown = new Promise((resolve) => {
    vi.stubGlobal("document", {
      getElementById: () => ({ replaceChildren() {} }),
      createElement: () => ({ append: (...children) => resolve(children.find(({ role }) => role === "alert")) }),
    });
  });
  vi.spyOn(console, "error").mockImplementation(() => {});
  vi.resetModules();
  vi.doMock("../../web/app/language/choice.ts", () => ({ startLanguage: async () => {} }));
  vi.doMock("../../web/app/load-core.ts", () => ({ loadCore: async () => {} }));
  vi.doMock("../../web/app/app.ts", () => app);
  await import("../../web/app/main.ts");
  return (await shown).textContent;
}

/** Importing it fails, as if the module had thrown. */
const failing = (error) => ({
  get startApp() {
    throw error;
  },
});

it.each([
  new TypeError("Failed to fetch dynamically imported module: app.js"),
  new TypeError("error loading dynamically imported module: app.js"),
  new TypeError("Importing a module script failed."),
  new TypeError("NetworkError when attempting to fetch resource."),
  new TypeError("Load failed"),
  new WebAssembly.CompileError("bad magic number"),
  new SyntaxError("Unexpected token"),
])("takes %s for a failed load", async (error) => {
  expect(await messageWith(failing(error))).toBe(text.failure.coreNotLoaded);
});

it("owns up to a fault in a module, or in starting", async () => {
  const fault = new TypeError("Cannot read properties of undefined (reading 'load')");
  expect(await messageWith(failing(fault))).toBe(text.failure.notStarted(String(fault)));
  const startApp = () => JSON.parse("{");
  expect(await messageWith({ startApp })).toContain("a fault of its own");
});
