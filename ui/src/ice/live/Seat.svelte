<!-- A character, beside whatever is said of who plays them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Role } from "../../bindings/ice";
  import Badge from "../art/Badge.svelte";
  import { givenName } from "../telling/names";

  const { who, role, children }: { who: number; role: Role; children: Snippet } = $props();
</script>

<li class="across">
  <div class="portrait"><Badge {who} {role} size="min(2.6em, 13vmin)" />{givenName(who, role)}</div>
  <div class="spread">{@render children()}</div>
</li>

<style>
  .portrait {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    min-width: 3.8em;
    font-size: 0.9em;
    font-weight: 600;
  }
  .spread {
    flex: 1;
    align-items: center;
    gap: 0.35em;
    min-width: 0;
  }
</style>
