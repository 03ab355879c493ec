<!-- Picks who plays a character. -->
<script lang="ts">
  import Select from "../../kit/Select.svelte";
  import type { RoomProps } from "../../live/game";
  import { t } from "../../text";

  interface Props extends RoomProps {
    character: string;
    /** Null is the computer. */
    value: number | null;
    onchange: (holder: number | null) => void;
  }
  const { room, character, value, onchange }: Props = $props();

  const players = $derived(
    room.people.filter(({ role, computer }) => role === "player" && !computer),
  );
</script>

<Select
  label={t("live-seat", { character })}
  unlabelled
  options={[
    { value: 0, label: t("ice-control-computer") },
    ...players.map(({ id }) => ({ value: id, label: room.nameOf(id) })),
  ]}
  value={value ?? 0}
  onchange={(id) => onchange(id || null)}
/>
