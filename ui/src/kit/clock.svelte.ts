/**
 * Whole seconds of what `remainingMs` gives, kept up to date while the calling component is shown.
 * Each change waits for `lull`.
 */
export function secondsOf(
  remainingMs: () => number,
  running = (): boolean => true,
  lull = (): unknown => undefined,
): { readonly current: number } {
  let tick = $state({});
  const seconds = $derived.by(() => {
    void tick;
    return Math.max(0, Math.ceil(remainingMs() / 1000));
  });

  // Wakes once a second, as the digit changes.
  $effect(() => {
    void tick;
    const remaining = remainingMs();
    if (remaining <= 0 || !running()) return;
    const wake = async (): Promise<void> => {
      await lull();
      tick = {};
    };
    const timer = setTimeout(wake, (remaining % 1000) + 2);
    return () => clearTimeout(timer);
  });

  return {
    get current() {
      return seconds;
    },
  };
}
