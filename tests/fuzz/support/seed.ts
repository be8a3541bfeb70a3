// The seed of every property in this folder, so that a round of `npm run fuzz` can be repeated.
import fc from "fast-check";

export const SEED = Number(process.env.OURO_FUZZ_SEED ?? 1);

fc.configureGlobal({ seed: SEED });
