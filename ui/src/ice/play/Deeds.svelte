<!-- Who did what. -->
<script lang="ts">
  import type { Deeds, Scene } from "../../bindings/ice";
  import { t } from "../../text";
  import Badge from "../art/Badge.svelte";
  import { moodOf } from "../art/looks";
  import { at } from "../scene";
  import { nameOf } from "../telling/names";
  import { describeDeeds } from "../telling/reports";

  const { scene, deeds }: { scene: Scene; deeds: Deeds[] } = $props();
</script>

<ul aria-label={t("ice-deeds")}>
  {#each scene.team as character (character.id)}
    {const { id, role } = $derived(character)}
    <li style:animation-delay="{0.2 + id * 0.12}s">
      <Badge who={id} {role} mood={moodOf(scene, character)} size="2.2em" />
      <p><strong>{nameOf(scene, id)}:</strong> {describeDeeds(scene, at(deeds, id))}</p>
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.15em 0;
    font-size: 0.9em;
    line-height: 1.2;
    animation: arrive 0.3s ease-out backwards;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(0.5em);
    }
  }
</style>
