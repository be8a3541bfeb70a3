import * as v from "valibot";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { Stored, storageFailed } from "../../web/shell/storage/stored.ts";

const open = () => new Stored("list", 2, v.array(v.number()), []);
const add = (number: number) => (list: number[]) => [...list, number];

describe("Stored", () => {
  let items: Map<string, string>;
  let storage: Pick<Storage, "getItem" | "setItem">;
  let window: EventTarget;

  beforeEach(() => {
    items = new Map();
    storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) };
    window = new EventTarget();
    vi.stubGlobal("localStorage", storage);
    vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  });
  afterEach(() => void vi.unstubAllGlobals());

  it("writes only on a change, with its version", () => {
    const stored = open();
    expect([stored.value, items.size]).toEqual([[], 0]);
    stored.update(add(1));
    expect([...items]).toEqual([["ouro.list", '{"version":2,"data":[1]}']]);
    expect(open().value).toEqual([1]);
  });

  it("keeps and follows another tab's changes", () => {
    const [here, there] = [open(), open()];
    there.update(add(1));
    here.update(add(2));
    window.dispatchEvent(Object.assign(new Event("storage"), { key: "ouro.list" }));
    expect(there.value).toEqual([1, 2]);
  });

  it.for(["", "{", "null", "[1]", '{"version":0,"data":[1]}', '{"version":2,"data":["one"]}'])(
    "sets %j aside before it replaces it",
    (json) => {
      items.set("ouro.list", json);
      open().update(add(1));
      expect(open().value).toEqual([1]);
      expect([...items][1]).toEqual([expect.stringMatching(/^ouro\.list\.unreadable\.\d+$/), json]);
    },
  );

  it("neither reads nor replaces a newer version", () => {
    items.set("ouro.list", '{"version":3,"data":[9]}');
    const stored = open();
    stored.update(add(1));
    expect([stored.value, ...items.values()]).toEqual([[1], '{"version":3,"data":[9]}']);
  });

  it("holds what it could not write, says so, and writes it once there is room", () => {
    const failed = vi.fn();
    onTestFinished(storageFailed.listen(failed));
    const stored = open();
    stored.update(add(1));
    vi.spyOn(storage, "setItem").mockImplementationOnce(() => {
      throw new Error("full");
    });
    stored.update(add(2));
    expect([stored.value, open().value]).toEqual([[1, 2], [1]]);
    stored.update(add(3));
    expect(open().value).toEqual([1, 2, 3]);
    expect(failed).toHaveBeenCalledOnce();
  });
});
