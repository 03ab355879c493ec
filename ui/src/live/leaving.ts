import { createContext } from "svelte";

/** Leads out of the room, asking first where a place could be kept. */
export const [getLeave, setLeave] = createContext<() => void>();
