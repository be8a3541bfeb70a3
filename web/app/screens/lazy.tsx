import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import lazy from "preact-iso/lazy";
import { explain } from "../failures.ts";
import { useRouter } from "../router.ts";

/** A component that is left out of the first load, to be shown inside an `ErrorBoundary`. If it fails to load, a notice says so. */
export function lazyOrNotice<Props>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> & { preload(): unknown } {
  const noticeOf = (error: unknown) => (): JSX.Element | null => {
    const router = useRouter();
    useLayoutEffect(() => {
      router.showSettings(false);
      router.showNotice(explain(error));
    }, [router]);
    return null;
  };
  return lazy(() => load().catch(noticeOf));
}
