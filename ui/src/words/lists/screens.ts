export { default as List } from "./List.svelte";
export { default as Lists } from "./Lists.svelte";
export { default as NewList } from "./NewList.svelte";
export { default as Shared } from "./Shared.svelte";
