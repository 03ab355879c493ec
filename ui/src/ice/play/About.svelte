<!-- The information panel: it describes a floe or a character, or says something in its place. -->
<script lang="ts">
  import type { View } from "../../bindings/ice";
  import type { Subject } from "../scene";
  import { floeName, titleOf } from "../telling/names";
  import { describeCharacter, describeFloe } from "../telling/state";
  import Placed from "./Placed.svelte";

  interface Props {
    view: View;
    subject: Subject;
    instead?: { lead: string; rest?: string; bad?: boolean } | null;
  }
  const { view, subject, instead = null }: Props = $props();

  const { lead, rest, bad } = $derived.by((): NonNullable<Props["instead"]> => {
    if (instead) return instead;
    return "floe" in subject
      ? {
          lead: `${floeName(view.scene, subject.floe)}.`,
          rest: describeFloe(view, subject.floe),
        }
      : {
          lead: `${titleOf(view.scene, subject.who)}.`,
          rest: describeCharacter(view, subject.who),
        };
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<p class="about" tabindex="0">
  <strong class={{ bad }}>{lead}</strong>
  <Placed chart={view.scene.chart} sentence={rest ?? ""} />
</p>

<style>
  /* A fixed height keeps the field still. */
  p {
    flex: none;
    height: calc(var(--lines, 2) * 1.22em);
    overflow-y: auto;
    color: var(--ink-soft);
    font-size: 0.87em;
    line-height: 1.22;
  }
  strong {
    color: var(--ink);
    font-weight: 620;
  }
  .bad {
    color: var(--bad);
  }
  @media (min-height: 37em) {
    p {
      --lines: 3;
    }
  }
</style>
