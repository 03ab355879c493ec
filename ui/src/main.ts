import "@fontsource-variable/outfit/wght.css";
import "./kit/tokens.css";
import "./kit/base.css";
import { mount } from "svelte";
import App from "./shell/App.svelte";

mount(App, { target: document.body });
