import { locale } from "../text";

/** As a list would show it, in the screens' language. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(locale(), { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(locale()) + name.slice(1);
}

export function megabytes(bytes: number): string {
  const options = { style: "unit", unit: "megabyte", maximumFractionDigits: 1 } as const;
  return new Intl.NumberFormat(locale(), options).format(Math.max(0.1, bytes / 1e6));
}
