<!-- The settings that all games share. Each game's own settings screen includes them. -->
<script lang="ts">
  import { labels, t } from "../text";
  import { percent } from "./format";
  import { vibrate, onPhone } from "./platform";
  import { preferences } from "./preferences.svelte";
  import Segmented from "./Segmented.svelte";
  import Slider from "./Slider.svelte";
  import { note, play } from "./sound";
  import Switch from "./Switch.svelte";

  const now = preferences.bound;
  const volume = { min: 0, max: 100, step: 5 };

  async function setEffects(effectsVolume: number): Promise<void> {
    await preferences.set({ effectsVolume });
    play({ pitch: note(76), length: 0.15, wave: "triangle" });
  }
</script>

<div class="card stack">
  <h2>{t("settings-sound")}</h2>
  <Slider
    label={t("settings-effects")}
    {...volume}
    value={now.effectsVolume}
    shown={percent(now.effectsVolume / 100)}
    oninput={setEffects}
  />
  <Slider
    label={t("settings-music")}
    {...volume}
    value={now.musicVolume}
    shown={percent(now.musicVolume / 100)}
    oninput={(musicVolume) => preferences.set({ musicVolume })}
  />
  <Switch label={t("settings-mute")} bind:checked={now.muted} />
  {#if onPhone}
    <Switch
      label={t("settings-haptics")}
      checked={now.haptics}
      onchange={(haptics) => preferences.set({ haptics }).then(() => vibrate("tap"))}
    />
  {/if}
</div>

<div class="card stack">
  <h2>{t("settings-look")}</h2>
  <Segmented
    label={t("settings-theme")}
    options={labels(["system", "light", "dark"], (name) => t(`settings-theme-${name}`))}
    bind:value={now.theme}
  />
  <Switch
    label={t("settings-reduce-motion")}
    detail={t("settings-reduce-motion-detail")}
    checked={now.motion === "reduced"}
    onchange={(reduced) => preferences.set({ motion: reduced ? "reduced" : "system" })}
  />
</div>
