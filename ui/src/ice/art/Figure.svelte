<!-- A character's counter, 16 in radius: a fur hood for an Inuit, a bobble hat for an Explorer. -->
<script lang="ts">
  import type { CharacterId, Role } from "../../bindings/ice";
  import { coat } from "./colours";

  const { who, role }: { who: CharacterId; role: Role } = $props();
</script>

<g>
  {#if role === "inuit"}
    <circle r="14.5" class="fur edge" pathLength="14" />
    <circle r="14.5" class="fur" pathLength="14" />
    <circle r="13" fill={coat(who)} />
  {:else}
    <circle cy="2" r="14.5" fill={coat(who)} class="trim" />
    <path d="M-13-8c0-14 26-14 26 0z" fill="#f2a516" class="trim" />
    <circle cy="-19" r="3.2" fill="#fdf3dc" class="trim" />
    <rect x="-15" y="-11" width="30" height="6" rx="3" fill="#fdf3dc" class="trim" />
  {/if}
  <text y={role === "inuit" ? 6 : 11} font-size={who < 9 ? 18 : 15}>{who + 1}</text>
</g>

<style>
  .fur {
    fill: none;
    stroke: #fdf3dc;
    stroke-dasharray: 0 1;
    stroke-linecap: round;
    stroke-width: 7;
  }
  .edge {
    stroke: #6d5636;
    stroke-width: 9;
  }
  .trim {
    stroke: #33291a;
    stroke-linejoin: round;
    stroke-width: 1.2;
  }
  text {
    fill: white;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
