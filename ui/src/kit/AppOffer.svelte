<!-- Offers the app in a game that a link has led straight into, until the first touch. -->
<script lang="ts">
  import OpenInApp from "./OpenInApp.svelte";
  import { showing } from "./showing.svelte";
</script>

{#if showing.followed}<nav><OpenInApp target={showing.followed} /></nav>{/if}

<style>
  nav {
    display: flex;
    justify-content: flex-end;
    font-size: 0.85em;
    line-height: 1.1;
    text-align: center;
  }
  nav > :global(a) {
    padding-inline: 0.7em;
  }
  /* On two lines, where room is short. */
  @media (max-width: 374px) {
    nav {
      max-width: 7em;
    }
  }
</style>
