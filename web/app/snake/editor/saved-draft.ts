import * as v from "valibot";
import { parseLevel } from "../../../engine/index.ts";
import { text } from "../../language/index.ts";
import { Stored } from "../../storage/stored.ts";
import { importLevel } from "../levels/shelf.ts";

const point = v.object({ x: v.number(), y: v.number() });
const schema = v.object({ id: v.string(), tab: v.string(), text: v.string(), lonePortal: v.optional(point) });

export type SavedDraft = v.InferOutput<typeof schema>;

export function nameIn(levelText: string): string {
  try {
    return parseLevel(levelText).name || text.editor.untitled;
  } catch {
    return text.editor.unreadableDraft;
  }
}

/** There is room for one draft, so a second goes to "My levels". */
export const savedDraft = new Stored("draft", 1, v.nullable(schema), null, (own, imported) => {
  if (own && imported && own.text !== imported.text)
    importLevel({ id: `${imported.id}.${imported.tab}`, name: nameIn(imported.text), text: imported.text });
  return own ?? imported;
});
