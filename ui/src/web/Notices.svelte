<!-- What the browser build has to say on Home, where no game is interrupted. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import RefreshCw from "@lucide/svelte/icons/refresh-cw";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import Upload from "@lucide/svelte/icons/upload";
  import Button from "../kit/Button.svelte";
  import Link from "../kit/Link.svelte";
  import { t } from "../text";
  import { dismissInstalling } from "./install";
  import { exportGames } from "./memory";
  import { status } from "./status.svelte";
</script>

{#if !status.keeps}
  <Link
    title={t("web-memory-home-title")}
    detail={t("web-memory-home-detail")}
    icon={TriangleAlert}
    end={Upload}
    onclick={exportGames}
  />
{:else if status.update}
  <Link
    title={t("web-update-title")}
    detail={t("web-update-detail")}
    icon={RefreshCw}
    onclick={status.update}
  />
{:else if status.install}
  <section class="card stack">
    <h2>{t("web-install-title")}</h2>
    <p>{status.install === "byHand" ? t("web-install-by-hand") : t("web-install-body")}</p>
    <div class="spread">
      <Button onclick={dismissInstalling}>{t("web-install-dismiss")}</Button>
      {#if status.install !== "byHand"}
        <Button icon={Download} onclick={status.install}>{t("web-install-action")}</Button>
      {/if}
    </div>
  </section>
{/if}
