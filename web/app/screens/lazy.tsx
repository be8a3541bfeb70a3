import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { explain, nextChance } from "../failures.ts";
import { useRouter } from "../router.ts";

/**
 * A component that is left out of the first load. If it fails to load, a notice says so. It is asked for again each
 * time that it is shown, and at every chance while it is.
 */
export function lazyOrNotice<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> & { preload(): void } {
  const loaded = signal<ComponentType<Props>>();

  async function request(): Promise<void> {
    if (!loaded.peek()) loaded.value = await load();
  }

  function Lazy(props: Props): JSX.Element | null {
    const router = useRouter();
    useLayoutEffect(() => {
      let isShown = true;
      const retry = (): Promise<void> => nextChance().then(() => (isShown ? request().catch(retry) : undefined));
      request().catch((error) => {
        if (!isShown) return;
        router.showSettings(false);
        router.showNotice(explain(error));
        return retry();
      });
      return () => {
        isShown = false;
      };
    }, [router]);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  }

  // A failure is told only to someone who asks for the component.
  return Object.assign(Lazy, { preload: () => void request().catch(() => {}) });
}
