<script lang="ts">
  import FileUp from "@lucide/svelte/icons/file-up";
  import X from "@lucide/svelte/icons/x";
  import type { ListReport, Omission } from "../../bindings/lists";
  import Button from "../../kit/Button.svelte";
  import { compare } from "../../kit/format";
  import MainAction from "../../kit/MainAction.svelte";
  import Screen from "../../kit/Screen.svelte";
  import Segmented from "../../kit/Segmented.svelte";
  import TextField from "../../kit/TextField.svelte";
  import { withPack } from "../../packs/get";
  import { languageName } from "../../packs/names";
  import { labels, t } from "../../text";
  import { ENGLISH } from "../language";
  import type { ScreenProps } from "../navigation.svelte";
  import { vocabularies } from "../vocabularies.svelte";
  import { call, describe, errorOf } from "./api";
  import { read, type Reading, type Take } from "./entries";
  import { MOST_ENTRIES, MOST_MEGABYTES, readFiles, type Picked } from "./files";
  import Omissions from "./Omissions.svelte";

  const { navigation }: ScreenProps = $props();
  const id = $props.id();
  const PREVIEW = 12;
  const LIMITS = { most: MOST_ENTRIES, megabytes: MOST_MEGABYTES };

  let name = $state("");
  let language = $state(vocabularies.dailyLanguage);
  let typed = $state("");
  let take = $state<Take>();
  let file = $state.raw<{ name: string; content: Exclude<Picked, { refusal: string }> }>();
  let busy = $state(false);
  let failure = $state.raw<{ text: string; omissions?: Omission[] }>();
  let picker = $state<HTMLInputElement>();

  const languages = $derived(
    [
      ENGLISH,
      ...vocabularies.packs.filter(({ current }) => current).map(({ about }) => about.language),
    ]
      .map((code) => ({ code, name: languageName(code) }))
      .sort((one, other) => compare(one.name, other.name)),
  );
  const content = $derived(file?.content ?? { text: typed });
  const { entries, take: taken }: Reading = $derived(
    "words" in content ? { entries: content.words, take: null } : read(content.text, take),
  );

  async function pick(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (!files[0]) return;
    [busy, failure] = [true, undefined];
    const picked = await readFiles(files);
    busy = false;
    if ("refusal" in picked) {
      failure = { text: t(`lists-file-error-${picked.refusal}`, LIMITS) };
      return;
    }
    [file, take] = [
      { name: files.map(({ name }) => name).join(" + "), content: picked },
      undefined,
    ];
    name ||= files[0].name.replace(/\.\w+$/, "").slice(0, 60);
  }

  /** Half of a surrogate pair is not valid JSON for the core. */
  const whole = (text: string): string => text.replace(/\p{Cs}/gu, "\ufffd");

  async function save(): Promise<void> {
    if (busy) return;
    const screen = navigation.top;
    [busy, failure] = [true, undefined];
    try {
      const list = {
        name: whole(name.trim()) || t("lists-unnamed"),
        language,
        // One too many is enough for the core to refuse.
        entries: whole(entries.slice(0, MOST_ENTRIES + 1).join("\n")),
        cased: "words" in content,
      };
      const add = (ungraded: boolean): Promise<ListReport> =>
        call("words_list_add", { list: { ...list, ungraded } });
      const report = (await withPack(() => add(false))) ?? (await add(true));
      await vocabularies.load();
      if (navigation.top === screen)
        navigation.replace({ kind: "list", id: report.id, round: 0, report });
    } catch (caught) {
      const error = errorOf(caught);
      failure = {
        text: describe(caught),
        omissions: error.kind === "noWords" ? error.omissions : [],
      };
    }
    busy = false;
  }
</script>

<Screen title={t("lists-add")} back={navigation.pop}>
  <TextField
    label={t("lists-name")}
    placeholder={t("lists-unnamed")}
    maxlength={60}
    bind:value={name}
  />

  <div class="lines field">
    <label for={id}>{t("lists-language")}</label>
    <select {id} bind:value={language}>
      {#each languages as { code, name } (code)}<option value={code}>{name}</option>{/each}
    </select>
  </div>

  {#if file}
    <div class="card across">
      <strong class="lines file">{file.name}</strong>
      <Button icon={X} label={t("lists-file-drop")} onclick={() => (file = take = undefined)} />
    </div>
  {:else}
    <TextField
      label={t("lists-entries")}
      rows={6}
      detail={t("lists-entries-detail")}
      bind:value={typed}
    />
    <Button icon={FileUp} onclick={() => picker?.click()}>{t("lists-file")}</Button>
    <p class="soft">{t("lists-file-detail", LIMITS)}</p>
    <input
      type="file"
      multiple
      hidden
      bind:this={picker}
      onchange={(event) => pick(event.currentTarget)}
    />
  {/if}

  {#if taken}
    <Segmented
      label={t("lists-take")}
      options={labels(["all", "first"] as const, (take) => t(`lists-take-${take}`))}
      value={taken}
      onchange={(chosen) => (take = chosen)}
    />
  {/if}
  {#if entries.length > 0}
    <p class="lines file field" data-testid="preview">
      <strong>{t("lists-entry-count", { count: entries.length })}</strong>
      <span class="soft" lang={language}>
        {entries
          .slice(0, PREVIEW)
          .map((entry) => entry.slice(0, 40))
          .join(" · ")}{entries.length > PREVIEW ? " …" : ""}
      </span>
    </p>
  {/if}

  {#if failure}
    <div
      class="card stack"
      role="alert"
      {@attach (card) => card.scrollIntoView({ block: "center" })}
    >
      <p class="warning">{failure.text}</p>
      {#if failure.omissions?.length}<Omissions omissions={failure.omissions} />{/if}
    </div>
  {/if}
  <MainAction disabled={entries.length === 0 && !busy} aria-busy={busy} onclick={save}>
    {busy ? t("lists-working") : t("lists-save")}
  </MainAction>
</Screen>

<style>
  .field {
    flex: none;
  }
  label {
    margin-bottom: 0.35em;
    font-weight: 600;
  }
  select {
    /* Safari sizes a menu by its height alone. */
    height: max(var(--touch), 2.5em);
    padding-inline: 0.6em;
    border: 1px solid var(--line-strong);
    border-radius: 0.85em;
    background: var(--card);
    color: inherit;
    font: inherit;
  }
  .file {
    overflow-wrap: anywhere;
  }
</style>
