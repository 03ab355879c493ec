<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import Button from "../kit/Button.svelte";
  import Screen from "../kit/Screen.svelte";
  import Segmented from "../kit/Segmented.svelte";
  import { text } from "../text/ice";
  import { givenName } from "../text/ice-story";
  import { settings } from "./api";
  import Badge from "./art/Badge.svelte";
  import type { Navigation } from "./navigation";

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

<Screen title={text.menu.setUp} back={navigation.pop}>
  <div class="card stack">
    <Segmented
      label={text.setUp.difficulty}
      detail={text.setUp.difficulties[setup.difficulty]}
      options={text.difficulties}
      bind:value={setup.difficulty}
    />
    {#if setup.difficulty !== "easy"}
      {#each text.extraRules(true, POLAR_NIGHT) as [name, rule] (name)}<p>
          <strong>{name}:</strong>
          {rule}
        </p>{/each}
    {/if}
  </div>

  <div class="card stack">
    <div class="across size">
      <h2 aria-live="polite">{text.teamOf(team.length)}</h2>
      <Button
        icon={Minus}
        label={text.setUp.remove}
        data-repeats
        aria-disabled={team.length === FEWEST}
        onclick={() => team.length > FEWEST && team.pop()}
      />
      <Button
        icon={Plus}
        label={text.setUp.add}
        data-repeats
        aria-disabled={team.length === MOST}
        onclick={add}
      />
    </div>
    <p class="soft">{text.setUp.roles}</p>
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
              label={text.setUp.roleOf(who)}
              options={text.roles}
              bind:value={member.role}
            />
            <Segmented
              unlabelled
              label={text.setUp.playerOf(who)}
              options={text.controls}
              bind:value={member.control}
            />
          </div>
        </li>
      {/each}
    </ol>
    {#if team.every(({ role }) => role === "explorer")}<p class="warning">
        {text.setUp.noInuit}
      </p>{/if}
    {#if team.every(({ control }) => control === "computer")}<p class="soft">
        {text.setUp.noPeople}
      </p>{/if}
  </div>

  {#snippet footer()}
    <Button kind="primary" big onclick={() => navigation.start($state.snapshot(setup))}>
      {text.setUp.start}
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
