import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Level, parseLevel } from "../../../../engine/index.ts";
import { text } from "../../../language/index.ts";
import { Button } from "../../../screens/controls.tsx";
import { readLevel } from "../../levels/files.ts";
import { deleteLevel, type KeptLevel, keepLevel, keptLevels } from "../../levels/shelf.ts";
import { blankLevel } from "../model/draft.ts";
import { Sheet, type SheetProps } from "./sheet.tsx";

const words = text.editor.shelf;

export function ShelfSheet(props: SheetProps & { keep(): void }): JSX.Element {
  const { bench, close } = props;
  const picker = useRef<HTMLInputElement>(null);
  const [deleted, setDeleted] = useState<readonly KeptLevel[]>([]);
  const open = (read: () => Level | Promise<Level>, id?: string): void =>
    void bench.attempt(text.editor.failures.open, async () => {
      bench.open(await read(), id);
      close();
    });
  const pick = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) open(() => readLevel(file));
    // Or else the same file, once mended, could not be picked again.
    input.value = "";
  };
  const remove = (level: KeptLevel): void => {
    deleteLevel(level);
    setDeleted([level, ...deleted]);
  };
  const restore = (): void =>
    void bench.attempt(text.editor.failures.keep, () => {
      keepLevel(deleted[0]);
      setDeleted(deleted.slice(1));
    });
  return (
    <Sheet {...props} title={words.title}>
      <div class="card-buttons">
        <Button label={words.keep} onPress={props.keep} />
        <Button label={words.blank} onPress={() => open(() => blankLevel(text.editor.untitled))} />
        <Button label={words.pick} onPress={() => picker.current?.click()} />
        <input ref={picker} type="file" hidden onChange={({ currentTarget }) => pick(currentTarget)} />
      </div>
      <p class="hint">{words.hint}</p>
      {deleted.length > 0 && (
        <div class="editor-note" role="status">
          <div>{words.deleted(deleted[0].name)}</div>
          <Button label={text.editor.commands.undo} onPress={restore} />
        </div>
      )}
      <ul class="editor-shelf">
        {keptLevels().map((level) => (
          <li key={level.id + level.name}>
            <button type="button" class="button" onClick={() => open(() => parseLevel(level.text), level.id)}>
              <span>{level.name}</span>
              <time class="hint">{words.when(level.keptAt)}</time>
            </button>
            <Button kind="tool" icon="close" label={words.delete(level.name)} onPress={() => remove(level)} />
          </li>
        ))}
      </ul>
      {keptLevels().length === 0 && <p class="editor-empty">{words.empty}</p>}
    </Sheet>
  );
}
