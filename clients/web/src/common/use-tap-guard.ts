import { useLayoutEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 500;

/**
 * The class for something that has just appeared under a finger. For a moment its contents ignore
 * taps, which were meant for what lay there before.
 */
export function useTapGuard(): string | undefined {
  const [guarded, setGuarded] = useState(true);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setGuarded(false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return guarded ? "tap-guard" : undefined;
}
