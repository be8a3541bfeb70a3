// The dialog for "My levels".

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Level, parseLevel } from "../../../engine/index.ts";
import { text } from "../../language/index.ts";
import { ask } from "../../screens/ask.tsx";
import { Button } from "../../screens/controls.tsx";
import { FileButton } from "../../sharing/share.tsx";
import { readLevel } from "../level-files.ts";
import { LevelPicture } from "../level-picture.tsx";
import { forgetLevel, levelIn, MOST_REMOVED, myLevels, removedLevels, type SavedLevel } from "../my-levels.ts";
import { type DialogProps, EditorDialog } from "./dialogs.tsx";
import { blankLevel } from "./draft.ts";

interface RowProps {
  readonly saved: SavedLevel;
  /** What a press does, if not opening it. */
  readonly verb?: string;
  readonly deleteLabel: string;
  onPress(): void;
  onDelete(): void;
}

function Row({ saved, verb, deleteLabel, onPress, onDelete }: RowProps): JSX.Element {
  const level = useMemo(() => levelIn(saved), [saved.text]);
  const picture = useMemo(() => level && <LevelPicture level={level} />, [level]);
  return (
    <li>
      <button type="button" class="button" onClick={onPress}>
        <div class="editor-picture">{picture}</div>
        <div class="editor-about">
          <span>{saved.name}</span>
          <small class="hint">
            {level && `${text.snake.size(level.width, level.height)} · `}
            {text.editor.myLevels.when(saved.keptAt)}
          </small>
        </div>
        {verb && <small>{verb}</small>}
      </button>
      <Button kind="tool" icon="close" label={deleteLabel} onPress={onDelete} />
    </li>
  );
}

const keyOf = ({ id, name, keptAt }: SavedLevel): string => [id, name, keptAt].join();

function RemovedLevels({ doc }: DialogProps): JSX.Element | null {
  const words = text.editor.myLevels;
  const forget = async (level: SavedLevel): Promise<void> => {
    if (await ask({ title: words.forgetQuestion(level.name), yes: words.forgetYes })) forgetLevel(level);
  };
  if (removedLevels.value.length === 0) return null;
  return (
    <section>
      <h3>{words.removed}</h3>
      <p class="hint">{words.removedHint(MOST_REMOVED)}</p>
      <ul class="editor-removed">
        {removedLevels.value.map((saved) => (
          <Row
            key={keyOf(saved)}
            saved={saved}
            verb={words.restore}
            deleteLabel={words.forget(saved.name)}
            onPress={() => doc.restore(saved)}
            onDelete={() => void forget(saved)}
          />
        ))}
      </ul>
    </section>
  );
}

export function MyLevelsDialog(props: DialogProps): JSX.Element {
  const words = text.editor.myLevels;
  const { doc, close } = props;
  const open = (read: () => Level | Promise<Level>, saved?: SavedLevel): void =>
    void doc.attempt(text.editor.failures.open, async () => {
      doc.open(await read(), saved);
      close();
    });
  return (
    <EditorDialog {...props} title={words.title}>
      <div class="card-buttons">
        <Button label={words.keep} onPress={() => doc.keep()} />
        <Button label={words.blank} onPress={() => open(() => blankLevel(text.editor.untitled))} />
        <FileButton label={words.pick} onPick={(file) => open(() => readLevel(file))} />
      </div>
      <p class="hint">{words.hint}</p>
      {!myLevels.isStored && <p class="editor-problem">{words.notStored}</p>}
      <ul class="editor-levels">
        {myLevels.value.map((saved) => (
          <Row
            key={keyOf(saved)}
            saved={saved}
            deleteLabel={words.delete(saved.name)}
            onPress={() => open(() => parseLevel(saved.text), saved)}
            onDelete={() => doc.delete(saved)}
          />
        ))}
      </ul>
      {myLevels.value.length === 0 && <p class="editor-empty">{words.empty}</p>}
      <RemovedLevels {...props} />
    </EditorDialog>
  );
}
