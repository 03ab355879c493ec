import { invoke } from "@tauri-apps/api/core";
import type { Commands, Fault } from "../bindings/shell";

/** A command's refusal. `detail` is the typed error that Rust sent. */
export class Failure extends Error {
  constructor(readonly detail: { code: string }) {
    super(detail.code);
  }
}

export type Call<C> = <Name extends keyof C & string>(
  name: Name,
  ...args: C[Name] extends (...args: infer Args) => unknown ? Args : never
) => Promise<C[Name] extends (...args: never) => infer Reply ? Reply : never>;

/** Calls the commands of one area, whose generated types are `C`. */
export function client<C>(): Call<C> {
  const call = async (name: string, args: Record<string, unknown> = {}): Promise<unknown> => {
    try {
      return await invoke(name, args);
    } catch (error) {
      throw new Failure(isCoded(error) ? error : internal(error));
    }
  };
  return call as unknown as Call<C>;
}

export const shell = client<Commands>();

/** The typed error behind anything caught. `E` is the area's `CommandError`. */
export function errorOf<E extends { code: string } = Fault>(caught: unknown): E | Fault {
  return caught instanceof Failure ? (caught.detail as E) : internal(caught);
}

function isCoded(error: unknown): error is { code: string } {
  return typeof error === "object" && error !== null && "code" in error;
}

function internal(error: unknown): Fault {
  return { code: "internal", detail: String(error) };
}
