import { join } from "node:path";
import { test } from "vitest";

const folder = process.env.ISLET_DATA;

/** A test on the public tables, which is skipped unless ISLET_DATA names their folder. */
export const realTest = test.skipIf(!folder);
export const realTable = (name) => join(folder, name);

/** Each table with the options that its outcome and its known leaks call for. */
export const TABLES = {
  "debrecen.csv": { target: "Class" },
  "messidor_features.arff": { target: "Class" },
  "early-stage.csv": { target: "class" },
  "india.csv": { target: "Diabetes_Status" },
  "brfss2015.csv.gz": { target: "Diabetes_012", positive: 2 },
  "hospitals130.csv.gz": { target: "readmitted", positive: "<30" },
  "nhanes.csv": { target: "Diabetes", drop: ["DiabetesAge", "WTINT2YR", "WTMEC2YR", "SDMVPSU", "SDMVSTRA"] },
  "vanderbilt-diabetes.csv": { target: "glyhb", positiveAbove: 7 },
  "cleveland.csv": { target: "num", positiveAbove: 0 },
  "framingham.csv": { target: "TenYearCHD" },
  "kidney.csv": { target: "classification", positive: "ckd" },
  "liver.csv": { target: "Selector", positive: 1 },
  "support2.csv": {
    target: "hospdead",
    drop: ["death", "d.time", "slos", "charges", "totcst", "totmcst", "avtisst", "sfdm2", "dnr", "dnrday"],
  },
  "glaucoma.csv": { target: "Class", positive: "glaucoma" },
  "dystrophy.csv": { target: "Class", positive: "carrier", group: "HospID", drop: ["OBS", "M", "Y"] },
  "births.csv": { target: "lowbw", drop: ["bweight"] },
  "mammography.csv": { target: "ME", positive: "Never" },
  "parkinson-speech.csv.gz": { target: "class", positive: "PD" },
  "icu-summaries.csv.gz": { target: "y" },
  "visits/icu-patients.csv": { target: "In-hospital_death" },
  "visits/framingham-visits.csv.gz": {
    target: "DIABETES",
    // The table's other columns are later outcomes, their times, and whether they had come by the visit.
    features:
      "SEX TOTCHOL AGE SYSBP DIABP CURSMOKE CIGPDAY BMI BPMEDS HEARTRTE GLUCOSE educ PERIOD HDLC LDLC".split(
        " ",
      ),
  },
  "follow-up/diabetes-onset.csv": { target: "status", positive: "diabetes", drop: ["days"] },
  "follow-up/rotterdam.csv": { target: "death", drop: ["dtime", "rtime", "recur"] },
  "follow-up/mgus2.csv": { target: "status", positive: 1, drop: ["months"] },
  "follow-up/trace.csv": { target: "died", drop: ["time"] },
  "follow-up/stroke.csv": { target: "status", drop: ["time"] },
  "follow-up/lung.csv": { target: "status", positive: 2, drop: ["time"] },
  "follow-up/colorectal.csv": { target: "stat", drop: ["time"] },
  "follow-up/std.csv": { target: "rinfct", drop: ["time"] },
};
