import type { LucideProps } from "@lucide/svelte";
import type { Component } from "svelte";

/** Import each from `@lucide/svelte/icons/…`: the package's index slows every build. */
export type Icon = Component<LucideProps>;
