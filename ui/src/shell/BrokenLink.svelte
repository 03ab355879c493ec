<script lang="ts">
  import Unlink from "@lucide/svelte/icons/unlink";
  import Button from "../kit/Button.svelte";
  import Empty from "../kit/Empty.svelte";
  import Screen from "../kit/Screen.svelte";
  import { text } from "../text/links";
  import type { ScreenProps } from "./screen";

  const { back }: ScreenProps = $props();
</script>

<Screen title={text.broken.screen} {back}>
  <Empty icon={Unlink} title={text.broken.title} detail={text.broken.body} />
  <Button kind="primary" big onclick={() => back()}>{text.broken.home}</Button>
</Screen>
