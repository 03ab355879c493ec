<script lang="ts">
  import type { Repair } from "../bindings/data";
  import Button from "../kit/Button.svelte";
  import Dialog from "../kit/Dialog.svelte";
  import { inBrowser } from "../kit/platform";
  import { t } from "../text";
  import Path from "./Path.svelte";
  import { describeRepair } from "./wording";

  interface Props {
    notice: Repair;
    close: () => void;
  }
  const { notice, close }: Props = $props();
</script>

<Dialog title={t(`data-loss-${notice.loss.kind}`)} {close}>
  <p>{describeRepair(notice)}</p>
  {#if notice.setAside && !inBrowser}<Path
      label={t("data-repaired-set-aside")}
      path={notice.setAside}
    />{/if}
  <Button kind="primary" onclick={close}>{t("app-continue")}</Button>
</Dialog>
