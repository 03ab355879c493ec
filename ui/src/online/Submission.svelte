<!-- Submits a game, first asking for whatever is missing, and shows what came of it. -->
<script lang="ts">
  import CloudOff from "@lucide/svelte/icons/cloud-off";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { onMount } from "svelte";
  import type { SubmissionStatus } from "../bindings/online";
  import { loadPlayer, player, setPlayerName } from "../kit/player.svelte";
  import { t } from "../text";
  import Action from "./Action.svelte";
  import AddServer from "./AddServer.svelte";
  import { call, describe, hasServer } from "./api";
  import CheckedField from "./CheckedField.svelte";
  import Leaderboard from "./Leaderboard.svelte";
  import Notice from "./Notice.svelte";
  import { tellNews } from "./news.svelte";
  import { reason } from "./wording";

  interface Props {
    submission: SubmissionStatus;
    changed: (submission: SubmissionStatus) => void;
    /** Told the name that the game goes under, unless it is anonymous. */
    sentAs?: (name: string) => void;
  }
  const { submission, changed, sentAs }: Props = $props();

  let step = $state<"opening" | "server" | "name" | "sending" | "sent">("opening");
  let error = $state<string | null>(null);
  let shown = true;

  async function begin(): Promise<void> {
    error = null;
    try {
      const [settings] = await Promise.all([call("online_settings"), loadPlayer()]);
      if (!hasServer(settings)) step = "server";
      else if (!player.name && submission.delivery.kind === "unsent") step = "name";
      else await send();
    } catch (caught) {
      error = describe(caught);
    }
  }

  async function send(): Promise<void> {
    step = "sending";
    try {
      const again = submission.delivery.kind === "accepted";
      const sent = await call(again ? "online_submit_again" : "online_submit", {
        id: submission.id,
      });
      if (player.name) sentAs?.(player.name);
      if (!shown) tellNews();
      else if (sent.delivery.kind !== "waiting") await call("online_mark_told", { id: sent.id });
      changed(sent);
      step = "sent";
    } catch (caught) {
      error = describe(caught);
    }
  }

  async function sendAs(typed: string): Promise<string> {
    const name = await setPlayerName(typed);
    void send();
    return name;
  }

  onMount(() => {
    void begin();
    return () => (shown = false);
  });
</script>

{#if error}
  <Notice icon={TriangleAlert} title={t("app-failed")} detail={error}>
    <Action onclick={begin}>{t("app-try-again")}</Action>
  </Notice>
{:else if step === "server"}
  <AddServer added={begin} />
{:else if step === "name"}
  <div {@attach (step) => step.querySelector("input")?.focus()}>
    <CheckedField
      label={t("online-name")}
      value=""
      detail={t("online-ask-name")}
      action={t("online-submit")}
      save={sendAs}
    />
  </div>
{:else if step !== "sent"}
  <p class="soft" role="status">{step === "sending" ? t("online-sending") : ""}</p>
{:else if submission.delivery.kind === "accepted"}
  <Leaderboard board={submission.board} />
{:else if submission.delivery.kind === "refused"}
  <Notice
    icon={TriangleAlert}
    title={t("online-refused")}
    detail={reason(submission.delivery.reason)}
  />
{:else}
  <Notice icon={CloudOff} title={t("online-waiting")} detail={t("online-waiting-detail")}>
    <Action onclick={send}>{t("online-try-now")}</Action>
  </Notice>
{/if}

<style>
  p {
    padding: 3rem 0;
    text-align: center;
  }
</style>
