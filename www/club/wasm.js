import init from "../../generated/club/club.js";
import { once } from "../once.js";

export const loadClub = once(init);
