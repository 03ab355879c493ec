// `crates/web`, as `npm run web:build` makes it.
declare module "#core/core.js" {
  export default function load(from: { module_or_path: string }): Promise<unknown>;
  export function persist(folder: string): Promise<void>;
  export function call(name: string, args: string): Promise<string>;
  export function complete(): Promise<boolean>;
  export function suspend(): string | undefined;
}
