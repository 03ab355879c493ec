// What each character looks like. Their features tell them apart without their coats' colours.
import type { Character, CharacterId, Role, Scene } from "../../bindings/ice";
import { at } from "../scene";

export type Mood = "calm" | "cold" | "scared" | "glad" | "sad";
type Feature = "fringe" | "braids" | "goggles" | "glasses" | "moustache" | "beard" | "freckles";

interface Look {
  skin: string;
  hair: string;
  features: Feature[];
}

// prettier-ignore
const COATS = [
  "#d9452b", "#1c8a4b", "#7a4bd6", "#2b63e6", "#d98a00",
  "#cf3c8f", "#0d93a8", "#556074", "#7d9410", "#8c4630",
];

const [BLACK, BROWN, GINGER, FAIR, GREY] = ["#20191a", "#5b3820", "#c25a1e", "#dfae3c", "#8d9099"];
const [PALE, WARM, TAN, DEEP] = ["#fbd9bd", "#eebd8f", "#dba570", "#b87a4e"];

const LOOKS: Record<Role, Look[]> = {
  inuit: [
    { skin: WARM, hair: BLACK, features: ["fringe"] },
    { skin: TAN, hair: BLACK, features: ["fringe", "glasses"] },
    { skin: TAN, hair: BLACK, features: ["braids"] },
    { skin: WARM, hair: BLACK, features: ["braids", "fringe"] },
    { skin: TAN, hair: BLACK, features: ["moustache"] },
    { skin: WARM, hair: BLACK, features: ["glasses"] },
    { skin: WARM, hair: GREY, features: ["braids", "glasses"] },
    { skin: TAN, hair: GREY, features: ["beard"] },
    { skin: WARM, hair: BLACK, features: ["freckles"] },
    { skin: TAN, hair: GREY, features: ["moustache", "glasses"] },
  ],
  explorer: [
    { skin: PALE, hair: BROWN, features: ["moustache"] },
    { skin: PALE, hair: FAIR, features: ["braids", "fringe"] },
    { skin: DEEP, hair: BLACK, features: ["glasses"] },
    { skin: DEEP, hair: BLACK, features: ["fringe", "freckles"] },
    { skin: PALE, hair: GINGER, features: ["beard"] },
    { skin: WARM, hair: GINGER, features: ["braids", "glasses"] },
    { skin: PALE, hair: BROWN, features: ["goggles"] },
    { skin: PALE, hair: GREY, features: ["fringe", "glasses"] },
    { skin: TAN, hair: BROWN, features: ["beard", "glasses"] },
    { skin: TAN, hair: BROWN, features: ["fringe"] },
  ],
};

export function coat(who: CharacterId): string {
  return at(COATS, who);
}

export function lookOf(who: CharacterId, role: Role): Look {
  return at(LOOKS[role], who);
}

export function moodOf({ outcome }: Scene, { swimming, lives, bag }: Character): Mood {
  if (outcome) return outcome.kind === "won" ? "glad" : "sad";
  if (swimming && !bag.includes("wetsuit")) return "scared";
  return lives <= 2 ? "cold" : "calm";
}
