import type { JSX } from "preact";
import { AUTOMATIC, hasLanguageFailed, languageChoice } from "../language/choice.ts";
import { text } from "../language/index.ts";
import { LANGUAGES } from "../language/languages.ts";
import { Select } from "../screens/controls.tsx";

export function LanguageSelect(): JSX.Element {
  const { value } = languageChoice;
  return (
    <>
      <Select
        label={text.site.language}
        value={Object.hasOwn(LANGUAGES, value) ? value : AUTOMATIC}
        onChange={(tag) => languageChoice.update(() => tag)}
      >
        <option value={AUTOMATIC}>{text.site.automatic}</option>
        {Object.entries(LANGUAGES).map(([tag, { name }]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </Select>
      {hasLanguageFailed() && (
        <p class="hint" role="alert">
          {text.site.languageNotLoaded}
        </p>
      )}
    </>
  );
}
