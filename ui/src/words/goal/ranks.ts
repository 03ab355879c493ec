import Award from "@lucide/svelte/icons/award";
import Compass from "@lucide/svelte/icons/compass";
import Crown from "@lucide/svelte/icons/crown";
import Eye from "@lucide/svelte/icons/eye";
import Feather from "@lucide/svelte/icons/feather";
import Sprout from "@lucide/svelte/icons/sprout";
import type { Rank } from "../../bindings/words";
import type { Icon } from "../../kit/icon";

export const emblems: Record<Rank, Icon> = {
  beginner: Sprout,
  spotter: Eye,
  seeker: Compass,
  wordsmith: Feather,
  master: Award,
  legend: Crown,
};

/** Lowest first. */
export const RANKS = Object.keys(emblems) as Rank[];
