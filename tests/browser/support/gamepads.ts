// Gamepads for a page that has none.
import { eventually, type User } from "./user.ts";

const BUTTONS = "a b x y lb rb lt rt select start ls rs up down left right".split(" ");

/** Runs in the page, before its own scripts. */
export function mockGamepads() {
  window.pads = [null, null, null, null];
  window.polls = 0;
  navigator.getGamepads = () => {
    window.polls++;
    return window.pads;
  };
  window.plug = (index, mapping, down) => {
    const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === down }));
    pads[index] = { index, mapping, buttons, axes: [0, 0, 0, 0] };
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pads[index] }));
    // As after a short press, it is up again before any code could load.
    if (down >= 0) buttons[down].pressed = false;
  };
  window.unplug = (index) => {
    const [gamepad] = pads.splice(index, 1, null);
    dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad }));
  };
}

/** Plugs one in by a press of `waker`, and waits until the page reads it. */
export async function plugIn(user: User, index = 0, waker = "ls") {
  const { page } = user;
  const before = await page.evaluate(
    ([index, down]) => plug(index, "standard", down) ?? polls,
    [index, BUTTONS.indexOf(waker)],
  );
  await eventually(() => page.evaluate(() => stepFrames(2, 0).then(() => polls))).toBeGreaterThan(before + 1);
  const set = (name: string, pressed: boolean) =>
    page.evaluate(
      ([index, button, pressed]) => {
        pads[index].buttons[button].pressed = pressed;
        return stepFrames(1, 0);
      },
      [index, BUTTONS.indexOf(name), pressed],
    );
  const pad = {
    hold: (name: string) => set(name, true),
    release: (name: string) => set(name, false),
    async press(...names: string[]) {
      for (const name of names) for (const pressed of [true, false]) await set(name, pressed);
    },
    tilt: (x: number, y: number) =>
      page.evaluate(
        ([index, x, y]) => {
          pads[index].axes = [x, y, 0, 0];
          return stepFrames(1, 0);
        },
        [index, x, y],
      ),
    unplug: () => page.evaluate((index) => unplug(index), index),
    /** The name of the control that has the focus. */
    focus: () =>
      page.evaluate(async () => {
        await stepFrames(1, 0);
        const control = document.activeElement;
        return control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent;
      }),
    /** Presses a direction until the control of that name has the focus. */
    async seek(direction: string, name: string) {
      const passed = [];
      for (let at = await pad.focus(); at !== name; at = await pad.focus()) {
        if (passed.push(at) > 30) throw new Error(`No "${name}" among ${passed.join(", ")}`);
        await pad.press(direction);
      }
    },
  };
  return pad;
}
