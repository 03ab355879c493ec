<!-- How to get into the room: its QR code, and its code with where to type it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import QrCode from "../kit/QrCode.svelte";
  import { t } from "../text";
  import CodeTiles from "./CodeTiles.svelte";
  import type { Visit } from "./memory";
  import { linkTo, plain } from "./server";

  interface Props {
    visit: Visit;
    /** The QR code is then above the rest, and as wide. */
    upright?: boolean;
    children?: Snippet;
  }
  const { visit, upright = false, children }: Props = $props();

  let width = $state(0);
</script>

<div class={["invitation", { upright }]}>
  <div class="picture">
    {#await linkTo(visit) then link}<QrCode {link} />{/await}
  </div>
  <div class="stack" bind:clientWidth={width}>
    <p class="soft selectable">
      {t("live-join-at", { address: `${plain(visit.shared ?? visit.server)}/${visit.room}` })}
    </p>
    <div class="code" style:font-size="{width / 6.9}px"><CodeTiles code={visit.room} /></div>
    {@render children?.()}
  </div>
</div>

<style>
  .invitation {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.75fr);
    align-items: center;
    gap: var(--gap);
  }
  .upright {
    grid-template-columns: minmax(0, 1fr);
    text-align: center;
  }
  .picture {
    aspect-ratio: 1;
  }
  .stack {
    gap: calc(var(--gap) * 0.7);
  }
  p {
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
