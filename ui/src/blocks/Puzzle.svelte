<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { untrack } from "svelte";
  import Button from "../kit/Button.svelte";
  import Link from "../kit/Link.svelte";
  import { codeIn } from "../kit/links";
  import Load from "../kit/Load.svelte";
  import MainAction from "../kit/MainAction.svelte";
  import { savedGame } from "../kit/navigation";
  import Screen from "../kit/Screen.svelte";
  import TextField from "../kit/TextField.svelte";
  import { t } from "../text";
  import { call, describe, report, settings } from "./api";
  import type { Refusal, ScreenProps } from "./navigation.svelte";
  import { describeSaved } from "./saved";
  import { preferredPuzzle } from "./setup";
  import SetupPicker from "./SetupPicker.svelte";

  const { navigation, refused }: ScreenProps & { refused?: Refusal } = $props();
  const setup = $derived(preferredPuzzle());

  $effect(() => void call("blocks_prepare", { setup }).catch(report));

  let code = $state(untrack(() => refused?.code ?? ""));
  let error = $state.raw(untrack(() => refused));
  let opening = false;

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (opening) return;
    opening = true;
    await navigation.begin({ kind: "code", code: codeIn(code) }).catch((caught: unknown) => {
      error = { code, reason: describe(caught) };
    });
    opening = false;
  }
</script>

<Screen title={t("blocks-puzzle")} back={navigation.pop}>
  <Load live from={() => savedGame("blocks", "puzzle")}>
    {#snippet children(saved)}
      {#if saved}
        <Link
          primary
          title={t("blocks-puzzle-continue")}
          detail={describeSaved(saved)}
          end={Play}
          onclick={() => navigation.load(saved.id)}
        />
      {/if}
      <div class="card stack">
        <SetupPicker
          {setup}
          onchange={({ size, colours }) =>
            settings.set({ puzzleSize: size, puzzleColours: colours })}
        />
        <MainAction icon={Play} onclick={() => navigation.start({ kind: "fresh", setup })}>
          {t("blocks-puzzle-new")}
        </MainAction>
        <p class="soft">{t("blocks-puzzle-about")}</p>
      </div>
      <form
        class="card stack"
        {onsubmit}
        {@attach (form) => void (refused && form.scrollIntoView())}
      >
        <TextField
          label={t("blocks-puzzle-code")}
          placeholder="XXXX-XXXX-XXXX"
          bind:value={code}
          detail={t("blocks-puzzle-code-detail")}
          error={error?.code === code ? error.reason : null}
        />
        <Button type="submit">{t("blocks-puzzle-open")}</Button>
      </form>
    {/snippet}
  </Load>
</Screen>
