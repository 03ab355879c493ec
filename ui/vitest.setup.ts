// Unit tests have every English message.
import { areas, shipped } from "../scripts/messages/catalogue.js";
import { messages } from "./src/text/bundle.svelte";

for (const area of areas()) messages().add(shipped("en", area));
