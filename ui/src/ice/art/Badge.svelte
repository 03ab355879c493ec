<!-- A character's counter, among text. -->
<script lang="ts">
  import type { CharacterId, Role } from "../../bindings/ice";
  import Figure from "./Figure.svelte";

  const { who, role, size = "2em" }: { who: CharacterId; role: Role; size?: string } = $props();
</script>

<svg viewBox="-21 -23 42 42" style:width={size} style:height={size} aria-hidden="true">
  <Figure {who} {role} />
</svg>
