<!-- A player's tile: their initial, in a colour of their own. Their name stands beside it. -->
<script lang="ts">
  import Bot from "@lucide/svelte/icons/bot";
  import { locale } from "../text";
  import type { RoomProps } from "./game";

  const { room, id, size = "2em" }: RoomProps & { id: number; size?: string } = $props();

  /** White can be read on each. */
  // prettier-ignore
  const COLOURS = [
    "#2b5fd9", "#c23d24", "#17773f", "#7443d0", "#9a5b00",
    "#b92d7c", "#0a7485", "#556074", "#5e7008", "#8c4630",
  ];

  const [initial = ""] = $derived([...room.nameOf(id).toLocaleUpperCase(locale())]);
</script>

<span
  aria-hidden="true"
  data-initial={room.isComputer(id) ? "" : initial}
  style:font-size={size}
  style:background={COLOURS[(id - 1) % COLOURS.length]}
>
  {#if room.isComputer(id)}<Bot size="0.62em" />{/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 1em;
    height: 1em;
    padding-bottom: 0.06em;
    border-radius: 0.28em;
    color: #fff;
    box-shadow: inset 0 -0.08em 0 rgb(0 0 0 / 0.25);
  }
  span::before {
    content: attr(data-initial);
    font-size: 0.55em;
    font-weight: 700;
    line-height: 1;
  }
</style>
