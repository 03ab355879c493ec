// Home is drawn before the core has answered, in the theme and language of the last visit.

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    // A browser that stores nothing throws.
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(name, value);
  } catch {
    // The next visit starts as the system would have it.
  }
}
