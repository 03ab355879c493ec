const handlers: (() => void)[] = [];
let count = $state(0);

/**
 * Makes Escape and Android's Back call `handler` while the calling component is shown.
 * The latest one registered wins, so a dialog comes before its screen.
 */
export function onBack(handler: () => void): void {
  $effect.pre(() => {
    const own = (): void => handler();
    count = handlers.push(own);
    return () => {
      handlers.splice(handlers.indexOf(own), 1);
      count = handlers.length;
    };
  });
}

export function canGoBack(): boolean {
  return count > 0;
}

export function goBack(): void {
  handlers.at(-1)?.();
}
