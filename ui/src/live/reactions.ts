import Brain from "@lucide/svelte/icons/brain";
import Hand from "@lucide/svelte/icons/hand";
import Heart from "@lucide/svelte/icons/heart";
import Laugh from "@lucide/svelte/icons/face-grinning";
import Sparkles from "@lucide/svelte/icons/sparkles";
import ThumbsUp from "@lucide/svelte/icons/thumbs-up";
import type { Reaction } from "../bindings/live";
import type { Icon } from "../kit/icon";

export const ICONS: Record<Reaction, Icon> = {
  wave: Hand,
  clap: ThumbsUp,
  laugh: Laugh,
  wow: Sparkles,
  think: Brain,
  heart: Heart,
};
