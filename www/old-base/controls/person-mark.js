import { Anchor, Bird, Cat, Coffee, Dog, Fish, Flower2, Heart, Leaf, Moon, Music, Star, Sun } from "lucide";
import { icon } from "./icon.js";
import { mark } from "./mark.js";

/** Their names are stored. */
export const PICTURES = {
  star: Star,
  heart: Heart,
  sun: Sun,
  moon: Moon,
  flower: Flower2,
  leaf: Leaf,
  cat: Cat,
  dog: Dog,
  bird: Bird,
  fish: Fish,
  anchor: Anchor,
  music: Music,
  cup: Coffee,
};

/** @param {Pick<import("../../types.js").Person, "sign" | "picture" | "color">} person */
export function markOf({ sign, picture, color }) {
  const shapes = Object.entries(PICTURES).find(([name]) => name === picture)?.[1];
  return mark(shapes ? icon(shapes) : sign, color);
}
