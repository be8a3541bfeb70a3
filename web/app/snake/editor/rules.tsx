import type { JSX } from "preact";
import { cutText } from "../../../engine/checks.ts";
import type { SnakeRules, SpecialKind } from "../../../engine/index.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { SPECIAL_KINDS, specialKinds } from "../../../engine/snake/foods.ts";
import { RULES, SIMPLE_SWITCHES } from "../../../engine/snake/rules.ts";
import { isLonger } from "../../../engine/text.ts";
import { text } from "../../language/index.ts";
import { Toggle } from "../../screens/controls.tsx";
import { type DialogProps, EditorDialog } from "./dialogs.tsx";
import { resized } from "./draft.ts";
import { FoodButton } from "./toolbar.tsx";

const BLANKS = { goal: "none", food: "asDrawn", tickMs: "usual" } as const;
const words = text.editor.rules;

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  onChange(value: Value | undefined): void;
}

// Both fields hold their own text until it is entered, so that a change is one step to undo.

function TextField({ label, value, onChange }: FieldProps<string>): JSX.Element {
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

/** One with a `blank`, which says what no number means, may be left empty. */
function NumberField(
  props: FieldProps<number> & { readonly least: number; readonly most: number; readonly blank?: string },
): JSX.Element {
  const { label, value, least, most, blank, onChange } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        defaultValue={value}
        min={least}
        max={most}
        placeholder={blank}
        required={!blank}
        onChange={({ currentTarget: input }) =>
          input.reportValidity() && onChange(input.value ? input.valueAsNumber : undefined)
        }
      />
    </label>
  );
}

export function RulesDialog(props: DialogProps): JSX.Element {
  const { doc } = props;
  const { draft } = doc;
  const { rules } = draft;
  const change = (changes: SnakeRules): void => {
    const kept = Object.entries({ ...doc.draft.rules, ...changes }).filter(([, value]) => value !== undefined);
    doc.edit({ ...doc.draft, rules: Object.fromEntries(kept) });
  };
  const specials = specialKinds(rules.specials);
  const toggleSpecial = (toggled: SpecialKind): void => {
    const kinds = SPECIAL_KINDS.filter((kind) => specials.includes(kind) !== (kind === toggled));
    change({ specials: kinds.length > 0 ? kinds : undefined });
  };
  return (
    <EditorDialog {...props} title={words.title}>
      <div key={draft.id} class="editor-columns">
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
          {(["width", "height"] as const).map((side) => (
            <NumberField
              key={side}
              label={words[side]}
              value={draft[side]}
              least={LIMITS.snake.leastSide}
              most={LIMITS.level.side}
              onChange={(cells) => doc.edit(resized(doc.draft, { ...doc.draft, [side]: cells }))}
            />
          ))}
          {(["goal", "food", "tickMs"] as const).map((rule) => (
            <NumberField
              key={rule}
              label={words[rule]}
              value={rules[rule]}
              least={RULES[rule].range[0]}
              most={RULES[rule].range[1]}
              blank={words[BLANKS[rule]]}
              onChange={(value) => change({ [rule]: value })}
            />
          ))}
        </section>
        <section>
          {SIMPLE_SWITCHES.map((name) => (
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
    </EditorDialog>
  );
}
