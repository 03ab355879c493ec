<script lang="ts">
  import { encode } from "uqr";
  import { t } from "../text";

  const { link }: { link: string } = $props();

  // Scanners need a margin of four modules.
  const { size, data } = $derived(encode(link, { ecc: "M", border: 4 }));
  const modules = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={t("link-qr-code")}>
  <!-- Dark on white in every theme, since many scanners read nothing else. -->
  <rect width={size} height={size} fill="#fff" />
  <path d={modules} fill="#14171f" shape-rendering="crispEdges" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 6%;
    box-shadow: 0 0 0 1px var(--line);
    forced-color-adjust: none;
  }
</style>
