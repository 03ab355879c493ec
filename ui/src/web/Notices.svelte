<!-- What the browser build has to say on Home, where no game is interrupted. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import RefreshCw from "@lucide/svelte/icons/refresh-cw";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import Upload from "@lucide/svelte/icons/upload";
  import Button from "../kit/Button.svelte";
  import Link from "../kit/Link.svelte";
  import { text } from "../text/web";
  import { dismissInstalling } from "./install";
  import { exportGames } from "./memory";
  import { status } from "./status.svelte";
</script>

{#if !status.keeps}
  <Link {...text.memory.home} icon={TriangleAlert} end={Upload} onclick={exportGames} />
{:else if status.update}
  <Link {...text.update} icon={RefreshCw} onclick={status.update} />
{:else if status.install}
  <section class="card stack">
    <h2>{text.install.title}</h2>
    <p>{status.install === "byHand" ? text.install.byHand : text.install.body}</p>
    <div class="spread">
      <Button onclick={dismissInstalling}>{text.install.dismiss}</Button>
      {#if status.install !== "byHand"}
        <Button icon={Download} onclick={status.install}>{text.install.action}</Button>
      {/if}
    </div>
  </section>
{/if}
