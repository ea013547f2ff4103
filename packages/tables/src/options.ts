import type { FILE, VISITS } from "@islet/plan";
import { z } from "zod";
import type { DataSource } from "./formats/source.ts";

/** How a file is opened, for training and for prediction. */
export type FileOptions = z.input<z.ZodObject<typeof FILE>>;

/** A program may give the visits in any form that a table can have, and not only as a path. */
export const visitsSource = z.custom<DataSource>().optional();
export type VisitOptions = Omit<z.input<z.ZodObject<typeof VISITS>>, "visits"> & { visits?: DataSource };

export const DECIMAL_MARKS = { point: ".", comma: "," } as const;
