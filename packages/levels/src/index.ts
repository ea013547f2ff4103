export { byLevel, forLevels } from "./by-level.ts";
