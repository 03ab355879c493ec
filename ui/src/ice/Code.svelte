<!-- A friend's field, from a link or a code. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Setup } from "../bindings/ice";
  import Button from "../kit/Button.svelte";
  import { codeIn } from "../kit/links";
  import Screen from "../kit/Screen.svelte";
  import TextField from "../kit/TextField.svelte";
  import { t } from "../text";
  import { call, describe } from "./api";
  import Crew from "./Crew.svelte";
  import type { Navigation } from "./navigation";
  import { expeditionOf } from "./scene";
  import { numberedName, storyOf } from "./telling/expeditions";
  import { describeSetup } from "./telling/games";

  const { code: given, navigation }: { code: string; navigation: Navigation } = $props();

  let typed = $state(untrack(() => given));
  const code = $derived(codeIn(typed));
  let reading = $state.raw<{ code: string; setup?: Setup; error?: string }>();
  /** The last code that was put forward. One that is still being typed is not called wrong. */
  let offered = $state(untrack(() => (given ? code : null)));
  const error = $derived(reading?.code === offered ? reading.error : null);

  async function read(asked: string): Promise<Setup | undefined> {
    const answer = await call("ice_read_code", { code: asked }).then(
      (setup) => ({ setup, error: undefined }),
      (caught: unknown) => ({ setup: undefined, error: describe(caught) }),
    );
    if (asked === code) reading = { code, ...answer };
    return answer.setup;
  }

  async function play(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const asked = (offered = code);
    const setup = await read(asked);
    if (setup) await navigation.startCode(asked, setup);
  }

  $effect(() => void read(code));
</script>

<Screen title={t("ice-code")} back={navigation.pop} badLink={!!error}>
  <form id="ice-code" class="card stack" onsubmit={play}>
    <TextField
      label={t("ice-code-label")}
      detail={t("ice-code-brings")}
      placeholder="ICE1-…"
      {error}
      bind:value={typed}
    />
  </form>
  {#if reading?.setup}
    {const number = $derived(expeditionOf(reading.setup))}
    <div class="card stack">
      <h2>{number ? numberedName(number) : describeSetup(reading.setup)}</h2>
      {#if number}<p>{storyOf(number, "briefing")}</p>{/if}
      <Crew setup={reading.setup} />
    </div>
  {/if}
  {#snippet footer()}
    <Button kind="primary" big type="submit" form="ice-code">{t("ice-code-play")}</Button>
  {/snippet}
</Screen>
