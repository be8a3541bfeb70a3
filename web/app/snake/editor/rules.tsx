import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { cutText } from "../../../engine/checks.ts";
import type { SnakeRules, SpecialKind } from "../../../engine/index.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { SPECIAL_KINDS, specialKinds } from "../../../engine/snake/foods.ts";
import { RULE_OF_PIECE } from "../../../engine/snake/listed-pieces.ts";
import { isTwist } from "../../../engine/snake/presets.ts";
import { RULES, SIMPLE_SWITCHES, type Switch } from "../../../engine/snake/rules.ts";
import { isLonger } from "../../../engine/text.ts";
import { text } from "../../language/index.ts";
import { Toggle } from "../../screens/controls.tsx";
import { Switches, switchesOn, TwistRules } from "../modes/switches.tsx";
import { type DialogProps, EditorDialog } from "./dialogs.tsx";
import type { LevelDocument } from "./document.ts";
import { type Draft, levelOf, resized, rulesFor } from "./draft.ts";
import { FoodButton } from "./toolbar.tsx";

const words = text.editor.rules;

const SIDE = [LIMITS.snake.leastSide, LIMITS.level.side] as const;
/** One with a `blank`, which says what no number means, may be left empty. */
const NUMBERS = {
  width: { range: SIDE, blank: undefined },
  height: { range: SIDE, blank: undefined },
  goal: { range: RULES.goal.range, blank: "none" },
  food: { range: RULES.food.range, blank: "asDrawn" },
  tickMs: { range: RULES.tickMs.range, blank: "usual" },
} as const;

type NumberName = keyof typeof NUMBERS;

interface TextProps {
  readonly label: string;
  readonly value: string | undefined;
  onChange(value: string | undefined): void;
}

/** It holds its own text until it is entered, so that a change is one step to undo. */
function TextField({ label, value, onChange }: TextProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        defaultValue={value}
        // Not `maxLength`, which counts an emoji twice.
        onInput={({ currentTarget: field }) => {
          if (isLonger(field.value, LIMITS.level.textLength))
            field.value = cutText(field.value, LIMITS.level.textLength);
        }}
        onChange={({ currentTarget }) => onChange(currentTarget.value.trim() || undefined)}
      />
    </label>
  );
}

function limitOf(name: NumberName): string {
  const [least, most] = NUMBERS[name].range;
  return words.range(words[name], least, most);
}

/** It holds its own text until the dialog closes, so that a width of 3 on the way to 30 cuts nothing. */
function NumberField({ name, value }: { readonly name: NumberName; readonly value?: number }): JSX.Element {
  const { range, blank } = NUMBERS[name];
  const [isWrong, setWrong] = useState(false);
  const id = useId();
  return (
    <>
      <label class="field">
        <span>{words[name]}</span>
        <input
          type="number"
          name={name}
          defaultValue={value}
          min={range[0]}
          max={range[1]}
          placeholder={blank && words[blank]}
          required={!blank}
          aria-invalid={isWrong}
          aria-describedby={isWrong ? id : undefined}
          onInput={({ currentTarget }) => currentTarget.validity.valid && setWrong(false)}
          onChange={({ currentTarget }) => currentTarget.checkValidity()}
          onInvalid={() => setWrong(true)}
        />
      </label>
      {isWrong && (
        <p id={id} class="editor-problem" role="alert">
          {limitOf(name)}
        </p>
      )}
    </>
  );
}

function withRules(draft: Draft, changes: SnakeRules): Draft {
  const kept = Object.entries({ ...draft.rules, ...changes }).filter(([, value]) => value !== undefined);
  return { ...draft, rules: Object.fromEntries(kept) };
}

function countPieces(draft: Draft): number {
  const { walls, food, portals, starts } = levelOf(draft);
  return walls.length + food.length + portals.length + starts.length + draft.pieces.length;
}

function offerUndo(doc: LevelDocument, title: string): void {
  doc.showMessage({ title, actions: [{ label: text.editor.commands.undo, run: () => doc.undo() }] });
}

/** A rule that is turned off takes its pieces with it, since they would turn it on again. */
function switchTwist(doc: LevelDocument, name: Switch, isOn: boolean): void {
  const { draft } = doc;
  const pieces = draft.pieces.filter(({ kind }) => isOn || RULE_OF_PIECE[kind] !== name);
  doc.edit(withRules({ ...draft, pieces }, { [name]: isOn || undefined }));
  if (pieces.length < draft.pieces.length) offerUndo(doc, words.cleared);
}

/** Takes the fields' numbers as one step to undo, and says what was refused or cut off. */
function applyNumbers(doc: LevelDocument, fields: readonly HTMLInputElement[]): void {
  const before = doc.draft;
  const numbers = fields
    .filter(({ validity }) => validity.valid)
    .map(({ name, value, valueAsNumber }) => [name, value ? valueAsNumber : undefined]);
  const { width = before.width, height = before.height, ...rules } = Object.fromEntries(numbers);
  doc.edit(withRules(resized(before, { width, height }), rules));
  const details = fields.filter(({ validity }) => !validity.valid).map(({ name }) => limitOf(name as NumberName));
  if (details.length > 0) doc.showMessage({ title: text.editor.failures.edit, details, failed: true });
  else if (countPieces(doc.draft) < countPieces(before)) offerUndo(doc, words.cut);
}

export function RulesDialog({ doc, close }: DialogProps): JSX.Element {
  const { draft } = doc;
  const { rules } = draft;
  const change = (changes: SnakeRules): void => doc.edit(withRules(doc.draft, changes));
  const columns = useRef<HTMLDivElement>(null);
  const numberFields = (): HTMLInputElement[] => [
    ...(columns.current?.querySelectorAll<HTMLInputElement>("[type=number]") ?? []),
  ];
  const isReady = (): boolean => {
    const wrong = numberFields().filter((field) => !field.checkValidity());
    wrong.at(0)?.focus();
    return wrong.length === 0;
  };
  const finish = (): void => {
    applyNumbers(doc, numberFields());
    close();
  };
  const on = switchesOn({ ...rules, ...rulesFor(draft.pieces) });
  const specials = specialKinds(rules.specials);
  const toggleSpecial = (toggled: SpecialKind): void => {
    const kinds = SPECIAL_KINDS.filter((kind) => specials.includes(kind) !== (kind === toggled));
    change({ specials: kinds.length > 0 ? kinds : undefined });
  };
  return (
    <EditorDialog doc={doc} title={words.title} isReady={isReady} close={finish}>
      <div key={draft.id} ref={columns} class="editor-columns">
        <section>
          {(["name", "author", "hint"] as const).map((field) => (
            <TextField
              key={field}
              label={words[field]}
              value={draft[field]}
              onChange={(value) =>
                doc.edit({ ...doc.draft, [field]: field === "name" ? (value ?? text.editor.untitled) : value })
              }
            />
          ))}
          {(Object.keys(NUMBERS) as NumberName[]).map((name) => (
            <NumberField
              key={name}
              name={name}
              value={name === "width" || name === "height" ? draft[name] : rules[name]}
            />
          ))}
        </section>
        <section>
          {SIMPLE_SWITCHES.filter((name) => !isTwist(name)).map((name) => (
            <Toggle
              key={name}
              label={words[name]}
              value={Boolean(rules[name])}
              onChange={(on) => change({ [name]: on || undefined })}
            />
          ))}
          <fieldset>
            <legend>{words.specials}</legend>
            {SPECIAL_KINDS.map((kind) => (
              <FoodButton key={kind} kind={kind} on={specials.includes(kind)} onPress={() => toggleSpecial(kind)} />
            ))}
          </fieldset>
        </section>
      </div>
      <section class="editor-twists">
        <h3>{words.twists}</h3>
        <div>
          <Switches
            names={SIMPLE_SWITCHES.filter(isTwist)}
            on={on}
            onChange={(name, isOn) => switchTwist(doc, name, isOn)}
          />
        </div>
        <TwistRules on={on} />
      </section>
    </EditorDialog>
  );
}
