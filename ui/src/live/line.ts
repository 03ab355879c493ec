// What carries messages between the page and a room, wherever that runs.
import type { ClientMessage, MemberRole, ServerMessage } from "../bindings/live";
import type { Failure } from "./api";

const PROTOCOL = 1;

export interface Line {
  /** A message is lost if the line is down. */
  send(message: ClientMessage): void;
  close(): void;
}

export interface Listener {
  /** The line is up, for the first time or again, and the room awaits a hello. */
  opened(): void;
  heard(message: ServerMessage): void;
  /** It comes back by itself, unless `failure` says why it can't. */
  lost(failure?: Failure): void;
}

/** Who is asking for a place. The same secret gets the same place back. */
export interface Ticket {
  secret: string;
  name: string;
  role: MemberRole;
}

export function newTicket(name: string, role: MemberRole): Ticket {
  // `randomUUID` is only for secure pages, which a host on the local network can't serve.
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return { secret: bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""), name, role };
}

export function hello({ secret, name, role }: Ticket): ClientMessage {
  return { kind: "hello", version: PROTOCOL, secret, name, role };
}
