// The script of every worker. One runs the study, and the others its fits.
import "../no-eval.ts";
import { expose } from "comlink";
import { work } from "./work.ts";

expose(work);
