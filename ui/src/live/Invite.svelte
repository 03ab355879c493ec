<!-- Passes the room's link on. -->
<script lang="ts">
  import ShareDialog from "../kit/ShareDialog.svelte";
  import { t } from "../text";
  import type { Visit } from "./memory";
  import { linkTo } from "./server";

  const { visit, close }: { visit: Visit; close: () => void } = $props();
</script>

<ShareDialog
  title={t("live-invite")}
  body={t("live-invite-body", { code: visit.room })}
  target={linkTo(visit)}
  {close}
/>
