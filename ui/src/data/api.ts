import type { Commands } from "../bindings/data";
import { client } from "../kit/command";

export const call = client<Commands>();
