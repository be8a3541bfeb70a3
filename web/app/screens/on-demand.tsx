import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { explain } from "../failures.ts";

/**
 * A component whose code is fetched when it is first shown, or earlier by `prepare`. Until then it shows nothing.
 * Without `onFailure`, it says in its own place that it did not load.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  onFailure?: (props: Props, error: unknown) => void,
): ((props: Props) => JSX.Element | null) & { prepare(): void } {
  let Loaded: ComponentType<Props> | undefined;
  const fetch = async (): Promise<void> => {
    Loaded = await load();
  };
  function OnDemand(props: Props): JSX.Element | null {
    const [{ failure }, render] = useState<{ readonly failure?: string }>({});
    useLayoutEffect(() => {
      if (Loaded) return;
      fetch().then(
        () => render({}),
        (error) => (onFailure ? onFailure(props, error) : render({ failure: explain(error) })),
      );
    }, []);
    if (failure) return <p role="alert">{failure}</p>;
    return Loaded ? <Loaded {...props} /> : null;
  }
  // A failure is told when the component is wanted.
  return Object.assign(OnDemand, { prepare: () => void fetch().catch(() => {}) });
}
