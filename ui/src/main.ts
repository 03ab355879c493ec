import "@fontsource-variable/outfit/wght.css";
import "./kit/tokens.css";
import "./kit/base.css";
import { mount } from "svelte";
import App from "./shell/App.svelte";
import { followBackButton } from "./shell/back-button.svelte";
import { dropBrowserHabits } from "./shell/habits";

dropBrowserHabits();
followBackButton();
mount(App, { target: document.body });

// Later, so as not to slow the first screen.
setTimeout(() => void import("./online/outbox.svelte").then((outbox) => outbox.watch()), 1000);
