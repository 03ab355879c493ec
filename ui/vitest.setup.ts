// Unit tests have every English message.
import { areas, source } from "../scripts/messages/catalogue.js";
import { messages } from "./src/text/bundle.svelte";

for (const area of areas()) messages().add(source("en", area));
