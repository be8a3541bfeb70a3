import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** A component whose code is fetched when it is first shown, or earlier by `prepare`. Until then it shows nothing. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  onFailure: (props: Props, error: unknown) => void,
): ((props: Props) => JSX.Element | null) & { prepare(): void } {
  let Loaded: ComponentType<Props> | undefined;
  const fetch = async (): Promise<void> => {
    Loaded = await load();
  };
  function OnDemand(props: Props): JSX.Element | null {
    const [, render] = useState({});
    useLayoutEffect(() => {
      if (Loaded) return;
      fetch().then(
        () => render({}),
        (error) => onFailure(props, error),
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  }
  // A failure is told when the component is wanted.
  return Object.assign(OnDemand, { prepare: () => void fetch().catch(() => {}) });
}
