import type { Fault } from "../bindings/shell";
import { client, errorOf, type Call } from "./command";
import { notify } from "./messages.svelte";

/** An area's commands `C`, and what to do with their errors `E`. */
export interface Area<C, E> {
  call: Call<C>;
  /** The typed error behind anything caught. */
  errorIn: (caught: unknown) => E | Fault;
  /** The same, in words for the player. */
  describe: (caught: unknown) => string;
  /** Tells the player. */
  fail: (caught: unknown) => void;
}

export function area<C, E extends { code: string }>(
  describeError: (error: E | Fault) => string,
): Area<C, E> {
  const describe = (caught: unknown): string => describeError(errorOf<E>(caught));
  return {
    call: client<C>(),
    errorIn: errorOf<E>,
    describe,
    fail: (caught) => notify(describe(caught), true),
  };
}
