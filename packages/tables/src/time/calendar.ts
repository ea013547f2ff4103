import { MILLISECONDS } from "@islet/core/schema";
import dayjs from "dayjs";
import customParseFormat from "dayjs/plugin/customParseFormat.js";
import utc from "dayjs/plugin/utc.js";

dayjs.extend(customParseFormat);
dayjs.extend(utc);

export { dayjs };

/** In milliseconds. */
export const DAY = MILLISECONDS.days;
/** A spreadsheet's number for 1970-01-01. */
export const SERIAL_EPOCH = 25_569;
