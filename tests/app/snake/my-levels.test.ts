import { afterEach, describe, expect, it, vi } from "vitest";
import { LIMITS } from "../../../web/engine/limits.ts";
import { SAMPLE_STORED, SAMPLE_TEXT } from "../../support/levels.ts";
import { stubStorage } from "../../support/local-storage.ts";

vi.mock("../../../web/engine/index.ts", (original) => original());
vi.mock("../../../web/engine/error.ts", (original) => original());
afterEach(() => void vi.unstubAllGlobals());

/** The editor's modules afresh, over these items. */
async function openTab(items: Record<string, string> = {}) {
  vi.resetModules();
  stubStorage(items);
  const store = await import("../../../web/app/snake/my-levels.ts");
  const { blankLevel } = await import("../../../web/app/snake/editor/draft.ts");
  const doc = new (await import("../../../web/app/snake/editor/document.ts")).LevelDocument();
  doc.load();
  return {
    ...store,
    doc,
    items,
    /** Leaves one wall, in this column of the first row. */
    draw: (x: number) => doc.edit({ ...doc.draft, walls: doc.draft.walls.map((_, at) => Number(at === x)) }),
    rename: (name: string) => doc.edit({ ...doc.draft, name }),
    openNew: () => doc.open(blankLevel("My level")),
    press: (label: string) => doc.message.actions.find((action) => action.label === label).run(),
    /** What storage holds: each level's name, and the column of its wall. */
    kept: (key = "ouro.levels") =>
      JSON.parse(items[key]).data.map(({ name, text }) => `${name}: ${text.split("map:\n")[1].indexOf("#")}`),
    fillStorage: () =>
      vi.spyOn(Object.getPrototypeOf(items), "setItem").mockImplementation(() => {
        throw new DOMException("", "QuotaExceededError");
      }),
  };
}

async function withKept(name = "My level") {
  const tab = await openTab();
  tab.rename(name);
  tab.draw(1);
  tab.doc.keep();
  return tab;
}

describe("Keep", () => {
  it("adds the next untitled level under a name of its own, once, and can replace instead", async () => {
    const { doc, draw, kept, press } = await withKept();
    draw(2);
    doc.keep();
    expect(kept()).toEqual(["My level 2: 2", "My level: 1"]);
    press("Replace “My level”");
    doc.keep();
    expect([kept(), doc.draft.name]).toEqual([["My level: 2"], "My level"]);
  });

  it("updates a named level, also after a reload, and can keep both instead", async () => {
    const { doc, draw, kept, press } = await openTab((await withKept("Maze")).items);
    draw(2);
    doc.keep();
    expect([kept(), kept("ouro.removed-levels")]).toEqual([["Maze: 2"], ["Maze: 1"]]);
    press("Keep both");
    expect([kept(), kept("ouro.removed-levels")]).toEqual([["Maze 2: 1", "Maze: 2"], []]);
  });

  it("updates an untitled level that was opened from the list", async () => {
    const { doc, draw, kept, myLevels, levelIn, openNew } = await withKept();
    openNew();
    doc.open(levelIn(myLevels.value[0]), myLevels.value[0]);
    draw(2);
    doc.keep();
    expect(kept()).toEqual(["My level: 2"]);
  });

  it("renames an untitled level, and copies a named one", async () => {
    const { doc, rename, kept } = await withKept();
    for (const name of ["Maze", "Twin"]) {
      rename(name);
      doc.keep();
    }
    expect(kept()).toEqual(["Twin: 1", "Maze: 1"]);
  });

  it("does not replace what another tab has kept", async () => {
    const first = await withKept("Maze");
    const second = await openTab(first.items);
    second.draw(2);
    second.doc.keep();
    first.draw(3);
    first.doc.keep();
    expect(first.kept()).toEqual(["Maze 2: 3", "Maze: 2"]);
  });
});

describe("full storage", () => {
  it("is never called kept, and a file is offered", async () => {
    const { doc, draw, fillStorage, kept } = await withKept();
    const full = fillStorage();
    draw(2);
    expect(doc.message.title).toBe("Your draft cannot be stored.");
    for (let tries = 0; tries < 2; tries++) {
      doc.keep();
      expect(doc.message).toMatchObject({ failed: true, actions: [{ label: "Save as a file" }] });
    }
    full.mockRestore();
    doc.keep();
    expect([doc.message.title, kept()]).toEqual(["Kept “My level 2”.", ["My level 2: 2", "My level: 1"]]);
  });

  it("holds on to a draft until the player lets it go", async () => {
    const { doc, draw, fillStorage, openNew, press } = await openTab();
    draw(1);
    fillStorage();
    openNew();
    openNew();
    expect(doc.draft.walls[1]).toBe(1);
    press("Open anyway");
    expect(doc.draft.walls[1]).toBe(0);
  });
});

it("refuses Keep in a full list, and still sets a draft aside", async () => {
  const { doc, draw, kept, openNew, saveLevel } = await openTab();
  for (let id = 0; id < LIMITS.storage.levels; id++) saveLevel({ id: `${id}`, name: `${id}`, text: SAMPLE_TEXT });
  draw(1);
  doc.keep();
  expect(doc.message).toMatchObject({
    details: [expect.stringContaining("200")],
    actions: [{ label: "Save as a file" }],
  });
  openNew();
  expect([kept().length, kept()[0]]).toEqual([201, "My level: 1"]);
});

it("remembers the last 20 deleted levels", async () => {
  const { deleteLevel, removedLevels } = await openTab();
  for (let id = 0; id <= 20; id++) deleteLevel({ id: `${id}`, name: "", text: "", keptAt: 0 });
  expect([removedLevels.value.length, removedLevels.value.at(-1).id]).toEqual([20, "1"]);
});

describe("an imported draft", () => {
  const exported = JSON.parse(SAMPLE_STORED["ouro.draft"]);

  it.each([[[]], [[1, -1]]])("opens in a blank editor, after the strokes %j", async (strokes) => {
    const { doc, draw, savedDraft } = await openTab();
    for (const x of strokes) draw(x);
    savedDraft.prepareImport(exported)();
    doc.load();
    expect(doc.draft.name).toBe("작은 정원");
  });

  it("goes to My levels if the editor has work", async () => {
    const { doc, draw, kept, savedDraft } = await openTab();
    draw(1);
    savedDraft.prepareImport(exported)();
    doc.load();
    expect([doc.draft.walls[1], kept()]).toEqual([1, ["작은 정원: 0"]]);
  });
});
