// The long fuzz: rounds of tests/fuzz, each with the next seed, until the time is up or one fails.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";

const VITEST = "node_modules/vitest/vitest.mjs";
const USAGE = `Usage: npm run fuzz -- [options]

  --minutes N   start no round after this long; 0 runs one round (default: 10)
  --seed N      of the first round (default: random)
  --runs N      cases of a typical test in each round (default: 2000)
  --only TEXT   only the tests whose names match`;

/**
 * @param {string} name
 * @param {string} text
 * @param {number} least
 * @param {number} most
 * @returns {number}
 */
function whole(name, text, least, most) {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${name} must be a whole number from ${least} to ${most}, not ${JSON.stringify(text)}`);
}

/** @returns {Promise<void>} */
async function main() {
  const { values, tokens } = parseArgs({
    tokens: true,
    options: {
      minutes: { type: "string", default: "10" },
      seed: { type: "string", default: String(randomInt(1e9)) },
      runs: { type: "string", default: "2000" },
      only: { type: "string" },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(USAGE);
  const names = tokens.flatMap((token) => (token.kind === "option" ? [token.name] : []));
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`--${repeated} is given twice`);
  const minutes = whole("minutes", values.minutes, 0, 10_000);
  const first = whole("seed", values.seed, 0, 2 ** 31 - 1);
  const runs = whole("runs", values.runs, 500, 1_000_000);
  const only = values.only === undefined ? [] : ["--testNamePattern", values.only];
  if (values.only !== undefined) {
    // Vitest passes a run in which every test was skipped.
    const listed = spawnSync(process.execPath, [VITEST, "list", "--project", "fuzz", ...only]);
    if (listed.status === 0 && !String(listed.stdout).includes("tests/fuzz"))
      throw new Error(`--only ${JSON.stringify(values.only)} matches no test in tests/fuzz`);
  }
  const end = Date.now() + minutes * 60_000;
  let seed = first;
  do {
    console.log(`Seed ${seed}`);
    const args = [VITEST, "run", "--project", "fuzz", "--maxWorkers", "1", ...only];
    const env = { ...process.env, OURO_FUZZ_SEED: String(seed), OURO_FUZZ_RUNS: String(runs) };
    if (spawnSync(process.execPath, args, { env, stdio: "inherit" }).status !== 0) {
      throw new Error(`Repeat this round with: npm run fuzz -- --seed ${seed} --runs ${runs} --minutes 0`);
    }
    seed++;
  } while (Date.now() < end);
  console.log(`No fault with the seeds ${first} to ${seed - 1}.`);
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
