<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import Button from "../kit/Button.svelte";
  import Screen from "../kit/Screen.svelte";
  import Segmented from "../kit/Segmented.svelte";
  import { labels, t } from "../text";
  import { settings } from "./api";
  import Badge from "./art/Badge.svelte";
  import type { Navigation } from "./navigation";
  import { extraRules } from "./telling/games";
  import { givenName } from "./telling/names";

  const { navigation }: { navigation: Navigation } = $props();
  const [FEWEST, MOST] = [3, 10];
  const POLAR_NIGHT = 12;
  const setup = $state(structuredClone(settings.value.setup));
  const { team } = setup;

  function add(): void {
    const inuit = team.filter(({ role }) => role === "inuit").length;
    const role = 2 * inuit > team.length ? "explorer" : "inuit";
    if (team.length < MOST) team.push({ role, control: "computer" });
  }
</script>

<Screen title={t("ice-set-up")} back={navigation.pop}>
  <div class="card stack">
    <Segmented
      label={t("ice-difficulty")}
      detail={t(`ice-about-${setup.difficulty}`)}
      options={labels(["easy", "normal", "hard"], (name) => t(`ice-difficulty-${name}`))}
      bind:value={setup.difficulty}
    />
    {#if setup.difficulty !== "easy"}
      {#each extraRules(true, POLAR_NIGHT) as [name, rule] (name)}<p>
          <strong>{name}:</strong>
          {rule}
        </p>{/each}
    {/if}
  </div>

  <div class="card stack">
    <div class="across size">
      <h2 aria-live="polite">{t("ice-team-of", { size: team.length })}</h2>
      <Button
        icon={Minus}
        label={t("ice-remove")}
        data-repeats
        aria-disabled={team.length === FEWEST}
        onclick={() => team.length > FEWEST && team.pop()}
      />
      <Button
        icon={Plus}
        label={t("ice-add")}
        data-repeats
        aria-disabled={team.length === MOST}
        onclick={add}
      />
    </div>
    <p class="soft">{t("ice-roles")}</p>
    <ol class="stack">
      {#each team as member, who (who)}
        <li class="across">
          <div class="portrait">
            <Badge {who} role={member.role} size="2.8em" />
            {givenName(who, member.role)}
          </div>
          <div class="spread">
            <Segmented
              unlabelled
              label={t("ice-role-of", { number: who + 1 })}
              options={labels(["inuit", "explorer"], (name) => t(`ice-role-${name}`))}
              bind:value={member.role}
            />
            <Segmented
              unlabelled
              label={t("ice-player-of", { number: who + 1 })}
              options={labels(["person", "computer"], (name) => t(`ice-control-${name}`))}
              bind:value={member.control}
            />
          </div>
        </li>
      {/each}
    </ol>
    {#if team.every(({ role }) => role === "explorer")}<p class="warning">
        {t("ice-no-inuit")}
      </p>{/if}
    {#if team.every(({ control }) => control === "computer")}<p class="soft">
        {t("ice-no-people")}
      </p>{/if}
  </div>

  {#snippet footer()}
    <Button kind="primary" big onclick={() => navigation.start($state.snapshot(setup))}>
      {t("ice-start")}
    </Button>
  {/snippet}
</Screen>

<style>
  .size,
  li {
    gap: calc(var(--gap) * 0.7);
  }
  .size h2,
  li .spread {
    flex: 1;
    min-width: 0;
  }
  li .spread {
    gap: 4px;
    font-size: 0.88em;
  }
  .portrait {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    width: 3.2em;
    font-size: min(0.85em, 4vw);
    font-weight: 600;
    line-height: 1.1;
  }
</style>
