import * as v from "valibot";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { Stored, storageFailure, watchStorage } from "../../web/app/storage/stored.ts";

const open = () => new Stored("list", 2, v.array(v.number()), [], (own, other) => [...new Set([...own, ...other])]);
const add = (number: number) => (list: number[]) => [...list, number];

function onFailure(listener) {
  storageFailure.value = undefined;
  return storageFailure.subscribe((failure) => failure && listener(failure));
}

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
    watchStorage();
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

  const failOnce = () =>
    vi.spyOn(storage, "setItem").mockImplementationOnce(() => {
      throw new Error("full");
    });

  it("makes an unwritten change on top of what another tab wrote since", () => {
    const [here, there] = [open(), open()];
    here.update(add(1));
    failOnce();
    here.update((list) => [...list.filter((each) => each !== 1), 2]);
    there.update(add(3));
    here.update(add(4));
    expect(open().value).toEqual([3, 2, 4]);
  });

  it("merges where an unwritten change no longer fits", () => {
    const [here, there] = [open(), open()];
    failOnce();
    here.update((list) => {
      if (list.length > 0) throw new Error("no room");
      return [1];
    });
    there.update(add(2));
    here.update(add(3));
    expect(open().value).toEqual([1, 2, 3]);
  });

  it("keeps the good entries beside a bad one, and sets the original aside", () => {
    const json = '{"version":1,"data":{"a":[{"n":1},{},{"n":"x"}],"b":null,"c":[]}}';
    items.set("ouro.table", json);
    const stored = new Stored("table", 1, v.record(v.string(), v.array(v.object({ n: v.number() }))), {});
    expect([stored.value, stored.fault()]).toEqual([{ a: [{ n: 1 }], c: [] }, "unreadable"]);
    stored.update((table) => table);
    expect([...items.values()]).toEqual(['{"version":1,"data":{"a":[{"n":1}],"c":[]}}', json]);
  });

  it("tells a newer version from a storage that fails", () => {
    const said: string[] = [];
    onTestFinished(onFailure(({ message }) => said.push(message)));
    items.set("ouro.list", '{"version":3,"data":[9]}');
    open().update(add(1));
    items.clear();
    failOnce();
    open().update(add(1));
    expect(said).toEqual([expect.stringContaining("newer Ouro"), expect.stringContaining("not keeping")]);
  });

  it("holds what it could not write, says so, and writes it once there is room", () => {
    const failed = vi.fn();
    onTestFinished(onFailure(failed));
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
