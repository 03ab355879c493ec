<script lang="ts">
  interface Props {
    label: string;
    path: string;
  }
  const { label, path }: Props = $props();
</script>

<p class="soft">{label}<span class="selectable">{path}</span></p>

<style>
  span {
    display: block;
    margin-top: 0.35em;
    padding: 0.45em 0.7em;
    border-radius: 0.6em;
    background: var(--well);
    overflow-wrap: anywhere;
  }
</style>
