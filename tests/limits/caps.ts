// Vitest gives each file a child process. These caps catch a runaway in it, and are no targets.
import { afterEach, beforeEach } from "vitest";
import { watch } from "../support/watchdog.js";

beforeEach(({ task }) => {
  globalThis.gc?.();
  watch({ what: task.name, seconds: 55, megabytes: 1536 });
});
afterEach(() => watch());
