<!-- A player's name, on one line. Whatever script it is in, it turns nothing around it. -->
<script lang="ts">
  import type { RoomProps } from "./game";

  const { room, id }: RoomProps & { id: number } = $props();
</script>

<bdi>{room.nameOf(id)}</bdi>

<style>
  bdi {
    display: block;
    min-width: 0;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
