<script lang="ts">
  import Unlink from "@lucide/svelte/icons/unlink";
  import Button from "../kit/Button.svelte";
  import Empty from "../kit/Empty.svelte";
  import Screen from "../kit/Screen.svelte";
  import { t } from "../text";
  import type { ScreenProps } from "./screen";

  const { back }: ScreenProps = $props();
</script>

<Screen title={t("link-broken-screen")} {back}>
  <Empty icon={Unlink} title={t("link-broken-title")} detail={t("link-broken-body")} />
  <Button kind="primary" big onclick={() => back()}>{t("link-broken-home")}</Button>
</Screen>
