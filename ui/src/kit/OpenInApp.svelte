<!-- In a browser, takes a link to the installed app, which keeps records of its own. -->
<script lang="ts">
  import { t } from "../text";
  import { appLink, type Target } from "./links";

  const { target }: { target: Target } = $props();
</script>

<a href={appLink(target)}>{t("app-open-in-app")}</a>

<style>
  a {
    display: flex;
    align-items: center;
    align-self: center;
    min-height: var(--touch);
    padding-inline: 1em;
    color: var(--accent);
    font-weight: 600;
    text-underline-offset: 0.2em;
  }
</style>
