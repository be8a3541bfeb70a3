import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BINDABLE, bindings, rebind, USUAL_BINDINGS } from "../../web/app/input/bindings.ts";
import { nearest } from "../../web/app/input/gamepad/focus.ts";
import { Seats } from "../../web/app/input/gamepad/seats.ts";
import { preferences } from "../../web/app/storage/preferences.ts";
import { ACTIONS } from "../../web/player/input/controls.ts";

const USUAL = USUAL_BINDINGS.keys;
const exported = (keys) => ({ version: 1, data: { keys, typed: {} } });

describe("keys", () => {
  it("stay whole and distinct through any rebinding", () => {
    const places = ACTIONS.flatMap((action) => USUAL[action].map((_, index) => ({ action, index })));
    const codes = [...Object.values(USUAL).flat(), "KeyM", "Digit1", "Comma"];
    const changes = fc.array(fc.tuple(fc.constantFrom(...places), fc.constantFrom(...codes)));
    fc.assert(
      fc.property(changes, (all) => {
        let keys = USUAL;
        for (const [place, code] of all) {
          keys = rebind(keys, place, code);
          expect(keys[place.action][place.index]).toBe(code);
        }
        expect(bindings.prepareImport(exported(keys))).toBeTypeOf("function");
      }),
    );
  });

  it.each([
    ["one key twice", { ...USUAL, pause: ["KeyR"] }],
    ["no key", { ...USUAL, pause: [] }],
    ["a missing action", { ...USUAL, player1: undefined }],
    ["a key of the menus", { ...USUAL, pause: ["Enter"] }],
  ])("are refused with %s", (_, keys) => {
    expect(bindings.prepareImport(exported(keys))).toBe("unreadable");
  });

  it("leave the menus and the browser theirs", () => {
    const kept = ["Escape", "Enter", "NumpadEnter", "Tab", "F5", "ControlLeft", "MetaLeft", "CapsLock", ""];
    expect(kept.filter((code) => BINDABLE.test(code))).toEqual([]);
  });
});

describe("preferences", () => {
  it("from before the volumes are whole, at full volume", () => {
    preferences.prepareImport({ version: 1, data: { music: false, sound: true } })();
    const added = { musicVolume: 100, soundVolume: 100, speedrun: false, screenPad: false, vibration: true };
    expect(preferences.value).toEqual({ music: false, sound: true, ...added });
  });

  it.each([-1, 101, "50"])("refuse a volume of %j", (musicVolume) => {
    expect(preferences.prepareImport({ version: 1, data: { musicVolume } })).toBe("unreadable");
  });
});

it("moves the focus along a row, and down to the very next one", () => {
  const box = (left, top) => ({ left, top, right: left + 40, bottom: top + 40 });
  const others = [box(300, 0), box(50, 50), box(0, 100)];
  expect(["right", "down", "up"].map((heading) => nearest(box(0, 0), others, heading))).toEqual([0, 1, -1]);
});

it("keeps each gamepad's player through a match, and gives a new one to whoever lost theirs", () => {
  const seats = new Seats();
  for (const gamepad of [0, 1]) seats.connect(gamepad);
  expect(seats.of(4)).toEqual([undefined, undefined, 0, 1]);
  seats.connect(2);
  seats.disconnect(1);
  expect(seats.of(4)).toEqual([undefined, 2, 0, undefined]);
  seats.connect(3);
  expect(seats.of(4)).toEqual([undefined, 2, 0, 3]);
  expect(seats.of(2)).toEqual([0, 2]);
});
