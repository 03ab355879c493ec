// The browser build starts here.
import { mount } from "svelte";
import { start } from "../start";
import Elsewhere from "./Elsewhere.svelte";
import { followInstalling } from "./install";
import { catchUpWithHost } from "./offline";
import { workerStarted } from "./core";
import { transport } from "./transport";

followInstalling();
addEventListener("vite:preloadError", () => void catchUpWithHost());
const props = { arrivedAt: location.hash };
void workerStarted()
  .then(() => start(transport))
  .then(() => mount(Elsewhere, { target: document.body, props }));
