// Time and delay for pages that play against a server.
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext } from "playwright-core";
import { useServerClock } from "../../support/server-clock.ts";

const STEP_MS = 50;
/** Between two steps, for messages to arrive and for the test to act. */
const REST_MS = 15;

/** Moves the server and every page on together. A step waits for the slowest, so none can fall behind. */
export class SharedClock {
  readonly #server = useServerClock();
  readonly #profiles: BrowserContext[] = [];
  #isHeld = false;
  readonly #running = this.#run();

  async #run() {
    this.#server.hold();
    for (await sleep(REST_MS); !this.#isHeld; await sleep(REST_MS)) await this.step(STEP_MS);
  }

  add(profile: BrowserContext) {
    this.#profiles.push(profile);
  }

  /** `after` runs in each page once its frame has, and gives that page's result. */
  step(ms: number, after = () => {}) {
    this.#server.tick(ms);
    const pages = this.#profiles.flatMap((profile) => profile.pages());
    // A page that is leaving or closing misses the step.
    return Promise.all(pages.map((page) => page.evaluate(`stepFrames(1, ${ms}).then(${after})`).catch(() => {})));
  }

  /** From now on time moves by `step` alone. */
  async hold() {
    this.#isHeld = true;
    await this.#running;
  }
}

/**
 * Runs in the page, before its own scripts. Each message takes 55 to 95 ms of the page's clock, and keeps its order.
 * Once a socket is open, `deliverMessages()` resolves when nothing is left on the real wire in either direction.
 */
export function delayMessages() {
  const PROBE = -1;
  let seed = 1;
  function line() {
    const waiting = [];
    return (pass) => {
      seed = (seed * 48_271) % 2_147_483_647;
      const message = { pass, isDue: false };
      waiting.push(message);
      setTimeout(
        () => {
          message.isDue = true;
          while (waiting[0]?.isDue) waiting.shift().pass();
        },
        55 + (seed % 41),
      );
    };
  }

  window.WebSocket = class extends WebSocket {
    #out = line();
    #answered = () => {};

    constructor(url) {
      super(url);
      const back = line();
      this.addEventListener("message", (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        if (JSON.parse(event.data).sent === PROBE) this.#answered();
        else back(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }

    send(data) {
      if (window.deliverMessages) return this.#out(() => super.send(data));
      // The hello goes at once, since the server answers no probe before it.
      super.send(data);
      window.deliverMessages = () =>
        new Promise<void>((done) => {
          this.#answered = done;
          super.send(JSON.stringify({ type: "ping", sent: PROBE }));
        });
    }
  };
}
