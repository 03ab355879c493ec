// Types the English messages for the page's code.
import { writeTypes } from "./messages/types.js";

writeTypes();
