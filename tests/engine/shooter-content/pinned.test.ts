import { expect, test } from "vitest";
import { createShooter } from "../../../web/engine/index.ts";
import { PINNED_SHOOTERS, SHOOTER_COMMANDS } from "../../support/pinned.ts";

test.each(PINNED_SHOOTERS)(
  "$options.mode on $options.difficulty, $options.field, gives its pinned hash",
  ({ options, status, hash }) => {
    const game = createShooter(options);
    game.run(Uint8Array.from(SHOOTER_COMMANDS));
    expect([game.status, game.hash()]).toEqual([status, hash]);
  },
);
