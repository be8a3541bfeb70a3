import { expect, it } from "vitest";
import { explain } from "../../web/app/failures.ts";

it("blames the connection for a failed download alone", () => {
  expect(explain(new TypeError("Failed to fetch dynamically imported module: /a.js"))).toContain("connection");
  expect(explain(new TypeError("x is not a function"))).toMatch(/fault of its own.*x is not a function/);
});
