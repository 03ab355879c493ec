// The browser build starts here.
import { mount } from "svelte";
import { start } from "../start";
import Elsewhere from "./Elsewhere.svelte";
import { followInstalling } from "./install";
import { catchUpWithHost } from "./offline";
import { transport } from "./transport";

followInstalling();
addEventListener("vite:preloadError", () => void catchUpWithHost());
const props = { arrivedAt: location.hash };
void start(transport).then(() => mount(Elsewhere, { target: document.body, props }));
