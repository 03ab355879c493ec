import "./kit/fonts.css";
import "./kit/tokens.css";
import "./kit/base.css";
import { mount } from "svelte";
import { subscribe } from "./kit/app-events.svelte";
import { allowRestingThumbs } from "./kit/finger";
import { keepFocusOffButtons } from "./kit/focus";
import { report } from "./kit/messages.svelte";
import { guardTaps } from "./kit/taps";
import { useTransport, type Transport } from "./kit/transport";
import { followNews } from "./online/news.svelte";
import App from "./shell/App.svelte";
import { followBackButton } from "./shell/back-button.svelte";
import { dropBrowserHabits } from "./shell/habits";
import { speakFirst } from "./shell/language.svelte";

/** Shows the app, on the core that `transport` reaches. */
export async function start(transport: Transport): Promise<void> {
  useTransport(transport);
  guardTaps();
  allowRestingThumbs();
  keepFocusOffButtons();
  dropBrowserHabits();
  followBackButton();
  await speakFirst();
  subscribe().then(followNews, report);
  mount(App, { target: document.body });
}
