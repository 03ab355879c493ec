// The installed app starts here, and the browser build in `web/main.ts`.
import { Channel, invoke } from "@tauri-apps/api/core";
import { start } from "./start";

void start({
  call: invoke,
  subscribe: (listener) => invoke("subscribe", { channel: new Channel(listener) }),
});
