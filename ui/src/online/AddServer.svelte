<!-- Stands in for the leaderboard while no server is set, and takes an address. -->
<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import { inBrowser } from "../kit/platform";
  import { t } from "../text";
  import { call } from "./api";
  import CheckedField from "./CheckedField.svelte";
  import Notice from "./Notice.svelte";

  const { added }: { added: () => void } = $props();

  /** `adjoin-server` serves the games at `play/`, so that is most likely the server to use. */
  const ownHost =
    inBrowser && location.pathname.endsWith("/play/") ? new URL("..", location.href).href : "";

  async function save(address: string): Promise<string> {
    const { server } = await call("online_set_server", { address });
    if (server) added();
    return server ?? "";
  }
</script>

<Notice icon={Globe} title={t("online-no-server")} detail={t("online-no-server-detail")}>
  <CheckedField
    label={t("online-server")}
    value={ownHost}
    placeholder={t("online-server-example")}
    inputmode="url"
    action={t("online-save")}
    {save}
  />
</Notice>
