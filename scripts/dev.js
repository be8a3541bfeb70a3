// Vite's dev server. Its `watchCore` plugin builds the core, so that a compile error does not stop it from starting.
import { install } from "./lib/install.js";
import { become, fail, scriptOf } from "./lib/processes.js";

await install().catch(fail);
process.env.NODE_ENV = "development";
await become(scriptOf("vite", "vite"));
