<script lang="ts">
  import type { Choice } from "../../bindings/words";
  import Button from "../../kit/Button.svelte";
  import { compare, facts } from "../../kit/format";
  import { report } from "../../kit/messages.svelte";
  import Segmented from "../../kit/Segmented.svelte";
  import Select from "../../kit/Select.svelte";
  import Switch from "../../kit/Switch.svelte";
  import Chosen from "../../live/Chosen.svelte";
  import { fetchList, lexiconOf } from "../../live/errands.svelte";
  import type { RoomProps, SettingsOf } from "../../live/game";
  import Minutes from "../../live/Minutes.svelte";
  import { labels, t } from "../../text";
  import { isTimed } from "../choice";
  import { ENGLISH, isOwn, languageOf } from "../language";
  import { modeName, RULE_SETS } from "../modes";
  import { choiceName, square } from "../names";
  import { vocabularies } from "../vocabularies.svelte";
  import { choiceOf, lexiconFor } from "./choices";

  const { room }: RoomProps = $props();
  const { settings } = $derived(room);

  // A player's own lists are on this device alone.
  const languages = $derived(
    [
      ENGLISH,
      ...vocabularies.packs.flatMap(({ id, about, current }) =>
        current ? [about.language] : about.own && !room.visit ? [id] : [],
      ),
    ]
      .map((value) => ({ value, label: vocabularies.nameOf(value) }))
      .sort((one, other) => compare(one.label, other.label)),
  );

  function change(changes: Partial<SettingsOf<"words">>): void {
    if (settings.game === "words") room.configure({ ...settings, ...changes });
  }

  const choose = (choice: Choice): void => change({ choice });
</script>

{#if settings.game === "words"}
  {const { choice, lexicon, tabletop, minutes } = $derived(settings)}
  {const vocabulary = $derived(isOwn(lexicon) ? lexicon : languageOf(lexicon))}
  {#if room.choosing}
    <Segmented
      label={t("words-rule-set")}
      options={labels(RULE_SETS, modeName)}
      value={choice.ruleSet}
      onchange={(ruleSet) => choose(choiceOf(ruleSet, minutes))}
    />
    <Select
      label={t("live-language")}
      options={languages}
      value={vocabulary}
      onchange={(to) => change({ lexicon: lexiconFor(to) })}
    />
    {#if choice.ruleSet === "classic"}
      {const { timing } = $derived(choice)}
      {const kind: "fixed" | "gaining" = $derived(
        timing.kind === "untimed" ? "fixed" : timing.kind,
      )}
      {const length = $derived(timing.kind === "untimed" ? minutes : timing.minutes)}
      <Segmented
        label={t("words-settings-size")}
        options={[4, 5, 6, 7, 8].map((value) => ({ value, label: square(value) }))}
        value={choice.size}
        onchange={(size) => choose({ ...choice, size })}
      />
      <Minutes
        value={length}
        onchange={(minutes) =>
          change({ minutes, choice: { ...choice, timing: { kind, minutes } } })}
      />
      <div class="spread">
        <Segmented
          label={t("words-settings-clock")}
          options={labels(["fixed", "gaining"], (name) => t(`words-clock-${name}`))}
          value={kind}
          onchange={(kind) => choose({ ...choice, timing: { kind, minutes: length } })}
        />
        <Segmented
          label={t("words-settings-shortest")}
          options={[2, 3, 4].map((value) => ({ value, label: String(value) }))}
          value={choice.shortest}
          onchange={(shortest) => choose({ ...choice, shortest })}
        />
      </div>
    {:else if choice.ruleSet === "hunt"}
      <Segmented
        label={t("words-hunt-size")}
        options={labels(["small", "medium", "large"], (name) => t(`words-hunt-size-${name}`))}
        value={choice.size}
        onchange={(size) => choose({ ...choice, size })}
      />
    {:else if choice.ruleSet === "bigDice"}
      <Switch
        label={t("words-settings-full-list")}
        detail={t("words-settings-full-list-detail")}
        checked={choice.fullList}
        onchange={(fullList) => choose({ ...choice, fullList })}
      />
    {/if}
    {#if !isTimed(choice) && choice.ruleSet !== "classic"}
      <Minutes value={minutes} onchange={(minutes) => change({ minutes })} />
    {/if}
    <Segmented
      label={t("live-scoring")}
      detail={tabletop ? t("live-scoring-tabletop-detail") : undefined}
      options={[
        { value: false, label: t("live-scoring-every") },
        { value: true, label: t("live-scoring-tabletop") },
      ]}
      value={tabletop}
      onchange={(tabletop) => change({ tabletop })}
    />
  {:else}
    <Chosen
      {room}
      about={facts(
        choiceName(choice),
        !isTimed(choice) && t("words-fact-minutes", { count: minutes }),
        choice.ruleSet === "classic" && t("words-fact-shortest", { count: choice.shortest }),
        vocabularies.nameOf(vocabulary),
      )}
    />
    <p>{t(tabletop ? "live-scoring-tabletop-detail" : "live-scoring-every")}</p>
  {/if}
  {#if room.declined && room.declined === lexiconOf(room)}
    <p class="warning">{t("live-pack-needed")}</p>
    <Button onclick={() => fetchList(room).catch(report)}>{t("live-pack-get")}</Button>
  {/if}
{/if}
