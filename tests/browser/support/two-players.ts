// Runs in a page of its own, without the site: two players side by side, each listening on its own element.
import { catalogue as words } from "../../../web/app/language/en.ts";
import { core } from "../../../web/engine/core.ts";
import { createShooter, createSnake } from "../../../web/engine/index.ts";
import { Mixer } from "../../../web/player/audio/mixer.ts";
import { mount } from "../../../web/player/mount.ts";
import { SHOOTER } from "../../../web/player/shooter/definition.ts";
import { ShooterDriver } from "../../../web/player/shooter/local.ts";
import { SNAKE } from "../../../web/player/snake/definition.ts";
import { SnakeDriverWithBots } from "../../../web/player/snake/with-bots.ts";

const look = { words, preferences: { reducedMotion: false, highContrast: false }, bombKey: () => "X" };
const mixer = new Mixer();

function mountIn(id, driver, signal?) {
  const target = document.getElementById(id);
  const definition = { snake: SNAKE, shooter: SHOOTER }[driver.game.kind];
  return mount(target, { definition, driver, look, mixer, signal, input: { target, gamepads: id === "shooter" } });
}

/** Snake is ended by `destroy()`, and the shooter by a signal. */
export function mountBoth() {
  const life = new AbortController();
  // A huge board with a bot, so that the painter and the driver hold core memory too.
  const snakes = [10, 20].map((y) => ({ body: [{ x: 10, y }], direction: "right", length: 3 }));
  const snake = mountIn("snake", new SnakeDriverWithBots(createSnake({ seed: 1, width: 256, height: 256, snakes })));
  const shooter = mountIn("shooter", new ShooterDriver(createShooter({ seed: 1 })), life.signal);
  const destroy = () => {
    snake.destroy();
    life.abort();
  };
  return { snake, shooter, destroy };
}

export const bytesInUse = () => Number(core.bytesInUse());
