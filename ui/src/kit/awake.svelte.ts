/** A player who has made no move for this long has left. */
const AWAY_MS = 10 * 60_000;

/** Keeps the screen on while `playing`, as long as what `moved` reads keeps changing. */
export function keepAwake(playing: () => boolean, moved: () => unknown): void {
  if (!("wakeLock" in navigator)) return;
  let away = $state(false);
  const wanted = $derived(playing() && !away);

  $effect(() => {
    moved();
    away = false;
    const timer = setTimeout(() => (away = true), AWAY_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!wanted) return;
    // A low battery is reason to refuse, and play goes on without it.
    const lock = navigator.wakeLock.request("screen").catch(() => null);
    return () => void lock.then((held) => held?.release());
  });
}
