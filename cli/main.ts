#!/usr/bin/env node
import { fail, ignoreClosedPipes } from "./output.ts";

ignoreClosedPipes();
process.on("uncaughtException", fail);

// Imported here, so that a core which cannot load is reported like any other failure.
import("./program.ts").then(({ runCommand }) => runCommand(process.argv.slice(2))).catch(fail);
