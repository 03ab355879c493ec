// How the page reaches the core. Only `main.ts` and `web` know what carries the messages.
import type { AppEvent } from "../bindings/shell";

export interface Transport {
  /** Gives the reply, or rejects with the core's error. */
  call(name: string, args: Record<string, unknown>): Promise<unknown>;
  /** Resolves once `listener` will hear every event. */
  subscribe(listener: (event: AppEvent) => void): Promise<unknown>;
}

export let transport: Transport;

export function useTransport(chosen: Transport): void {
  transport = chosen;
}
