// What a column's name suggests. It is one piece of evidence beside the cells, and no rule rests on it alone.
import { foldText } from "@islet/core/schema";

const PERSON =
  "patient|patienten|pat|pt|subject|subj|participant|person|personen|respondent|case|proband|probanden|paciente|paziente|pacjent|sujet|sujeto";
const SITE =
  "hospital|hosp|site|cent(?:er|re|ro)|clinic|klinik|zentrum|krankenhaus|hopital|ospedale|inst|institution|facility|practice|ward|provider|doctor|physician|surgeon|region|county|district|village|school|cluster|zip|postcode";
const RECORD = `${PERSON}|record|study|encounter|visit|admission|sample|row|serial|hospital|hosp|unit|chart|nhs|fall|dossier|s|sl|sr`;
const NUMBER = "no|nr|nbr|num|number|nummer|numero|n|#";
const IDENTIFIER = new RegExp(
  [
    String.raw`\b(id|uid|uuid|guid|identifier|identifiant|identificador|mrn|urn|ssn)\b`,
    `^((u|unique)?(${RECORD}|p|e|r|rand)id|seqn|chi|nhi|ipp|nhc|index|nr|#|rownames|unnamed \\d+|index level \\d+)$`,
    "^((first|last|full) ?|sur|vor|nach)?name$|^(nom|prenom|nombre|apellidos?|nome|cognome|naam)$",
    `\\b(${RECORD}) ?(${NUMBER})$|^(${NUMBER}) (de |del |du )?(${PERSON}|dossier)$`,
    `^(${PERSON})( code| key| name)?$`,
  ].join("|"),
);
const OF_A_PERSON = new RegExp(`(^| )(u|unique)?(${PERSON}|mrn|pid)( |id$|nummer$|nr$|$)`);
const OF_A_SITE = new RegExp(`\\b(${SITE})\\b`);

const SPAN =
  "time|times|duration|days?|weeks|months?|years?|yrs|zeit|tage|wochen|monate|jahre|temps|delai|jours|mois|annees|tiempo|dias(?! ?a?bp)|meses|anos|tempo|giorni|mesi|anni|tijd|dagen|maanden|czas|tid";
const FOLLOW_UP =
  /follow ?up|\b(fup?|fu ?time|lenfol|surv ?time|os|pfs|dfs|rfs|tte|ttr|efs|dss|exit|t?stop|aval)\b|\b(time|days|months|years) to (event|death)|\blast (contact|seen|known|alive)\b|^age ?(out|(at )?(death|event|end))$|survival|beobachtung|uberleben|\bsuivi\b|\bsurvie\b|seguim[i]?ento|supervivencia|sobrevida|sopravvivenza|随访|生存/;

/** Unless the name says that it lies in the past, or is someone else's. */
const ENDPOINT = new RegExp(
  `^(?!.*\\b(${SPAN}|prior|prev\\w*|past|hist\\w*|hx|base\\w*|fam\\w*|father|mother|parent\\w*|risk|score|pred\\w*|prob\\w*)\\b).*\\b(death|dead|died|dth|deceased|mortality|relapsed?|recur(rence|red)?|progress(ed|ion))\\b|^(event|(vital|exit|fu|surv|[a-z]{1,2}fs|os)? ?stat(us)?|cause|fail(ure)?)$`,
);
/** Units, and measurements that are lower in the sick and can be near zero, as a follow-up time is. */
const MEASUREMENT =
  /\b(edu\w*|school\w*|cd4|\w*peptide|urine|diuresis|walk\w*|6mw[dt]|e?gfr|clearance|platelets?|plt|lymph\w*|vitamin|steps|income|score|apgar|gcs|mmse|moca|barthel|karnofsky|[mnu]g|ml|[mnu]mol|kg|cm|mmhg)\b/;

/** "patientID" and "Patient_id" as "patient id", with no accents. */
function wordsOf(name: string): string {
  return foldText(name.replace(/([a-z])([A-Z])/g, "$1 $2"))
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\p{N}#]+/gu, " ")
    .trim();
}

/** `span` is a length of time and nothing else, and `timed` only mentions one, as a clotting time does. */
export type Hint =
  | "measurement"
  | "person"
  | "identifier"
  | "site"
  | "date"
  | "comment"
  | "follow-up"
  | "cluster"
  | "count"
  | "censoring"
  | "survival"
  | "endpoint"
  | "span"
  | "timed"
  | "later"
  | "share";

const HINTS: readonly (readonly [Hint, RegExp])[] = [
  ["identifier", IDENTIFIER],
  ["date", /\b(date|dob|timestamp|fecha)\b|datum\b/],
  ["comment", /^(\w+ )?(comments?|notes?|remarks?|bemerkung(en)?|kommentar|commentaires?|observaciones)$/],
  ["follow-up", FOLLOW_UP],
  ["censoring", /^(?!.*\b(time|days?|months?|years?)\b).*\b(cens|cnsr|censor(ed|ing)?)\b/],
  ["survival", /^(is |still )?(alive|survived|survivor|(event|disease) ?free)\b/],
  ["endpoint", ENDPOINT],
  [
    "later",
    /\b(post ?op\w*|completer|(study|trial) completed|completed (study|trial)|drop(ped)? ?out|withdr(ew|awn|awal)|total (charges|costs?)|(vent\w*|icu) (days|hours))\b/,
  ],
  ["span", new RegExp(`^(t|(${SPAN})( (in |en )?(${SPAN}|d|m|y))?)$`)],
  [
    "timed",
    new RegExp(
      `^(?!.*\\b(age|per|pack|school\\w*|edu\\w*|sleep|smok\\w*|work\\w*|exercise)\\b).*(\\b(${SPAN}|s?los|length of stay)\\b|(time|zeit|dauer)\\b|^time)`,
    ),
  ],
  ["cluster", /^(litter|pair|twins?|set|match(ed)?|family|fam|household|stratum)( (no|nr|number))?$/],
  ["count", /^(n|freq|frequency|counts?|cases)$/],
  ["share", /^((row|col|column|total|cell) )?(pct|perc|percent(age)?|prop(ortion)?|share)$/],
  ["site", OF_A_SITE],
  ["measurement", MEASUREMENT],
];

export function hintOf(name: string): Hint | undefined {
  const words = wordsOf(name);
  const hint = HINTS.find(([, pattern]) => pattern.test(words))?.[0];
  return hint === "identifier" && OF_A_PERSON.test(words) ? "person" : hint;
}

export function namesAnIdentifier(hint: Hint | undefined): boolean {
  return hint === "person" || hint === "identifier";
}

/** Whether a name has the stem of another, as "time.to.cmv" has that of "cmv", and "rfstime" that of "rfsstat". */
export function mentions(name: string, other: string): boolean {
  const stem = wordsOf(other).replace(/ ?(stat|status|event|flag|ind|s)$/, "");
  return stem.length >= 2 && new RegExp(`(^| )${stem}( |time|$)`).test(wordsOf(name));
}

export function namesAnEnd(name: string): boolean {
  const words = wordsOf(name);
  return FOLLOW_UP.test(words) || /\b(death|dod|died|event|last|end(ed)?|to|censor\w*)\b/.test(words);
}

/** Surveys run their words together, as in "masked variance PSU" written as one. */
export function samplingRoleOf(name: string): "cluster" | "strata" | "weights" | "any weight" | undefined {
  const words = wordsOf(name);
  if (/psu\b/.test(words)) return "cluster";
  if (/(stra|strat|strata|stratum|ststr)\b/.test(words)) return "strata";
  if (/\b((sampl\w*|survey|svy|design) ?(weight|wt|wgt)|pweight)s?\b/.test(words)) return "weights";
  return /\bwt|wt\b|wgt|weight/.test(words) ? "any weight" : undefined;
}

/** For "hba1c_0" or "baseline hba1c", and for "hba1c_12m": what was measured, and whether that was at the start. */
export function occasionOf(name: string): { stem: string; isFirst: boolean }[] {
  const words = wordsOf(name);
  const unit = "(m|mo|months?|w|wk|weeks?|y|yr|years?|d|days?)";
  const first = new RegExp(`(^| )(0 ?${unit}?|${unit} ?0|bl|base(line)?)( |$)`);
  const later = new RegExp(`(^| )([1-9]\\d* ?${unit}|${unit} ?[1-9]\\d*|final|end|post)( |$)`);
  return [first, later].flatMap((occasion) =>
    occasion.test(words) ? { stem: words.replace(occasion, " ").trim(), isFirst: occasion === first } : [],
  );
}
