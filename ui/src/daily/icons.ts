import Blocks from "@lucide/svelte/icons/blocks";
import Search from "@lucide/svelte/icons/search";
import Snowflake from "@lucide/svelte/icons/snowflake";
import Timer from "@lucide/svelte/icons/timer";
import type { DailyKind } from "../bindings/daily";
import type { Icon } from "../kit/icon";

export const icons: Record<DailyKind, Icon> = {
  hunt: Search,
  words: Timer,
  blocks: Blocks,
  ice: Snowflake,
};
