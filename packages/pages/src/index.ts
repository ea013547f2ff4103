export { bandRows, cardRisk } from "./card.ts";
export { htmlDocument, type PageScript } from "./document.ts";
export {
  brief,
  count,
  dateText,
  decimal,
  duration,
  type Format,
  fixed,
  NOT_SHOWN,
  percent,
  pText,
  significant,
  sizeText,
  thresholdPercent,
  thresholdText,
  whole,
  withInterval,
  withP,
} from "./figures.ts";
export { type Content, embeddedJson, html } from "./html.ts";
export { cutText, type LevelNames, levelNames } from "./outcomes/levels.ts";
export { packed, unpacked } from "./packed.ts";
export { inputText, modelText, outcomeText, periodText, plainName, timeText } from "./words.ts";
