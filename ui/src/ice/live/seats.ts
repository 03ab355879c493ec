import type { Role } from "../../bindings/ice";

export const [FEWEST, MOST] = [3, 10];

export const roleAt = (who: number): Role => (who % 2 === 0 ? "inuit" : "explorer");
