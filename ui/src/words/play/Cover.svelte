<!-- Lies where the board does while the game is paused. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import Button from "../../kit/Button.svelte";
  import { t } from "../../text";

  interface Props {
    detail: string;
    resume: () => void;
    leave: () => void;
  }
  const { detail, resume, leave }: Props = $props();
</script>

<div class="stack">
  <h2>{t("words-play-paused")}</h2>
  <p>{detail}</p>
  <Button kind="primary" big icon={Play} onclick={resume} {@attach (button) => button.focus()}>
    {t("words-play-resume")}
  </Button>
  <Button onclick={leave}>{t("words-play-leave")}</Button>
</div>

<style>
  div {
    justify-content: center;
    height: 100%;
    padding: 0 max(10%, 50% - 8em);
    border-radius: 1.4em;
    background: var(--well);
    text-align: center;
  }
  h2 {
    font-size: 1.9em;
  }
  p {
    margin-bottom: 0.4em;
    color: var(--ink-soft);
  }
</style>
