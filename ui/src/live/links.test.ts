import { expect, test } from "vitest";
import { readAddress, roomIn, roomLink, roomPath } from "./links";

const SERVER = "https://games.example.org/adjoin";
const room = "K7M2QX";

test("a link to the server's own site names the server only once", () => {
  const link = roomLink(`${SERVER}/play/`, SERVER, room);
  expect(link).toBe(`${SERVER}/play/#/r/K7M2QX`);
  expect(roomIn(link)).toEqual({ room, server: SERVER });
});

test("a link to another site carries the server, which outranks the site's own", () => {
  for (const site of ["https://pages.example.net/adjoin/", "https://other.example.net/play/"]) {
    const link = roomLink(site, SERVER, room);
    expect(roomIn(`Come and play (${link}).`)).toEqual({ room, server: SERVER });
  }
});

test("a path, a fragment and the installed app's link are read alike", () => {
  for (const address of [{ room }, { room, server: "http://192.168.1.20:8738" }]) {
    const path = roomPath(address);
    for (const text of [path, `#${path}`, `#adjoin:/${path}`])
      expect(roomIn(text)).toEqual(address);
  }
});

test("a code may be typed in any case, with spaces or a hyphen", () => {
  for (const typed of ["k7m2qx", " K7M 2QX ", "k7m-2qx"]) {
    expect(readAddress(typed)).toEqual({ room });
  }
});

test("the address on a big screen may be typed", () => {
  for (const server of ["http://192.168.1.20:8738", SERVER]) {
    for (const typed of [server, server.split("//")[1]])
      expect(readAddress(`${typed}/k7m2qx`)).toEqual({ room, server });
  }
});

test("nothing else is a room, and only the web is a server", () => {
  for (const typed of ["", "K7M2Q", "K7M2QXX", "#/c/ADJ-1234", "/words/r/K7M2QX", "<b>ab</b>"]) {
    expect(readAddress(typed), typed).toBeNull();
  }
  expect(roomIn("#/r/K7M2QX@javascript:alert(1)")).toEqual({ room });
});
