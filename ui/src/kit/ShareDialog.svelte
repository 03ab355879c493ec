<!-- Passes a challenge, a day's board or a result on to someone. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Copy from "@lucide/svelte/icons/copy";
  import Share from "@lucide/svelte/icons/share-2";
  import { t } from "../text";
  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";
  import { appLink, webLink, type Target } from "./links";
  import Load from "./Load.svelte";
  import { shareSheet } from "./share-sheet";
  import { site } from "./site";

  interface Props {
    title: string;
    body: string;
    /** What the link opens, or the link itself. */
    target?: Target | Promise<string>;
    /** Goes before the link. It must give nothing of the board away. */
    result?: string;
    close: () => void;
  }
  const { title, body, target, result, close }: Props = $props();

  let shown = $state<HTMLElement>();
  let copied = $state(false);
  let failure = $state<string>();

  /** With no site to link to, a friend needs the app, and gets what it opens. */
  async function address(target: Props["target"]): Promise<{ link?: string; code?: string }> {
    if (!target) return {};
    if (target instanceof Promise) return { link: await target };
    const base = await site().catch(() => null);
    if (base) return { link: webLink(base, target) };
    return { code: "code" in target ? target.code : appLink(target) };
  }

  const offered = $derived(address(target));

  async function compose(): Promise<string> {
    const { link, code } = await offered;
    return [result, link ?? code].filter(Boolean).join("\n");
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(await compose());
      copied = true;
    } catch {
      // Plain HTTP and some web views have no clipboard API, and still copy a selection.
      if (shown) getSelection()?.selectAllChildren(shown);
      copied = document.execCommand("copy");
    }
    failure = copied ? undefined : t("app-copy-failed");
  }

  async function share(): Promise<void> {
    failure = undefined;
    await compose()
      .then(shareSheet)
      .catch(() => (failure = t("link-share-failed")));
  }
</script>

<Dialog {title} {close}>
  <p>{body}</p>
  <Load from={() => offered}>
    {#snippet children({ link, code })}
      <div class="offer">
        {#if link}
          <div class="picture">
            {#await import("./QrCode.svelte") then { default: QrCode }}
              <QrCode {link} />
            {:catch}
              <!-- Offline before it was cached: the link is still there to send. -->
            {/await}
          </div>
        {/if}
        <div class="message" bind:this={shown}>
          {#if result}<p>{result}</p>{/if}
          {#if link ?? code}<code class={{ link }}>{link ?? code}</code>{/if}
        </div>
      </div>
    {/snippet}
  </Load>
  {#if failure}<p role="alert">{failure}</p>{/if}
  <div class="spread" aria-live="polite">
    <Button onclick={() => close()}>{t("app-close")}</Button>
    <Button kind={shareSheet ? undefined : "primary"} icon={copied ? Check : Copy} onclick={copy}>
      {copied ? t("app-copied") : t("app-copy")}
    </Button>
    {#if shareSheet}
      <Button kind="primary" icon={Share} onclick={share}>{t("link-share")}</Button>
    {/if}
  </div>
</Dialog>

<style>
  .offer {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--gap);
  }
  .picture {
    flex: none;
    width: clamp(132px, 27vh, 14rem);
    max-width: 100%;
    aspect-ratio: 1;
  }
  .message {
    display: grid;
    gap: 0.4em;
    width: 100%;
    min-width: 0;
    padding: 0.8em 0.6em;
    border-radius: 0.75em;
    background: var(--well);
    text-align: center;
    user-select: all;
  }
  .message p {
    white-space: pre-line;
  }
  code {
    font: inherit;
    font-weight: 600;
    letter-spacing: 0.04em;
    overflow-wrap: anywhere;
  }
  .link {
    color: var(--accent);
    font-size: 0.85em;
    letter-spacing: 0;
  }
  @media (max-height: 30em) and (min-width: 28em) {
    .offer {
      flex-direction: row;
    }
  }
</style>
