<!-- Shares the board of a puzzle, a level of Adventure or a run of Endless. -->
<script lang="ts">
  import type { BlocksSetup } from "../bindings/blocks";
  import ShareDialog from "../kit/ShareDialog.svelte";
  import { text } from "../text/blocks";
  import { text as modes } from "../text/blocks-modes";

  interface Props {
    mode: BlocksSetup["mode"];
    code: string;
    result?: string;
    close: () => void;
  }
  const { mode, code, result, close }: Props = $props();
  const words = $derived(
    mode === "adventure" || mode === "endless"
      ? modes.share[mode]
      : { title: text.puzzle.shareTitle, body: text.puzzle.shareBody },
  );
</script>

<ShareDialog {...words} target={{ code }} {result} {close} />
