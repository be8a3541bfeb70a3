import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";

interface TabsProps<Tab extends string> {
  readonly names: Readonly<Record<Tab, string>>;
  /** A tab without a panel is left out. */
  readonly panels: Readonly<Record<Tab, JSX.Element | undefined>>;
}

export function Tabs<Tab extends string>({ names, panels }: TabsProps<Tab>): JSX.Element {
  const id = useId();
  const tabs = (Object.keys(panels) as Tab[]).filter((tab) => panels[tab]);
  const [chosen, choose] = useState<Tab>();
  const shown = chosen && tabs.includes(chosen) ? chosen : tabs[0];
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(shown);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    choose(tabs.at(to));
    document.getElementById(`${id}-${tabs.at(to)}`)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab}
            id={`${id}-${tab}`}
            type="button"
            role="tab"
            aria-selected={tab === shown}
            tabIndex={tab === shown ? 0 : -1}
            onClick={() => choose(tab)}
          >
            {names[tab]}
          </button>
        ))}
      </div>
      <div key={shown} class={`tab-panel ${shown}-panel`} role="tabpanel" aria-labelledby={`${id}-${shown}`}>
        {panels[shown]}
      </div>
    </>
  );
}
