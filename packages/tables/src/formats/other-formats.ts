// Files that Islet knows by their first bytes, and does not read.
import { InputError } from "@islet/core";

const FORMATS: readonly (readonly [signature: RegExp, name: string, remedy: string])[] = [
  [/^\$FL[23]|^.{40}ASCII SPSS PORT/s, "an SPSS", "In SPSS, choose File > Export > CSV Data"],
  [/^<stata_dta>|^[h-s][^\t-\xff]{2}\0/, "a Stata", 'In Stata, run: export delimited using "table.csv"'],
  [
    /^\0{12}\xc2\xea\x81\x60|^HEADER RECORD\*{7}LIB/,
    "a SAS",
    'In SAS, run: proc export data=TABLE outfile="table.csv" dbms=csv; run',
  ],
  [/^(RD[AX]\d\n)?X\n\0\0\0/, "an R", 'In R, run: write.csv(TABLE, "table.csv", row.names = FALSE)'],
];

/** `signature` is the file's start, a character for each byte. */
export function refuseOtherFormats(signature: string): void {
  const [, name, remedy] = FORMATS.find(([pattern]) => pattern.test(signature)) ?? [];
  if (name)
    throw new InputError(
      `This is ${name} data file, which Islet does not read. Export it as CSV. ${remedy}.`,
    );
}
