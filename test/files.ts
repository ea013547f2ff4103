// Small files, as other programs write them.
import { utils, write } from "@e965/xlsx";
import { tableFromArrays, tableToIPC } from "@uwdata/flechette";
import { parquetWriteBuffer } from "hyparquet-writer";

export const csvOf = (rows) =>
  Buffer.from([Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => `${row.join(",")}\n`).join(""));

/** Each column has a `name`, `data` and a Parquet `type`, and may have the `arrow` type that pandas would add. */
export function parquetOf(columnData, options = {}) {
  const typed = columnData.filter(({ arrow }) => arrow);
  const arrowTable = tableFromArrays(Object.fromEntries(typed.map(({ name }) => [name, [null]])), {
    types: Object.fromEntries(typed.map(({ name, arrow }) => [name, arrow])),
  });
  const kvMetadata =
    typed.length > 0
      ? [{ key: "ARROW:schema", value: Buffer.from(tableToIPC(arrowTable)).toString("base64") }]
      : undefined;
  return Buffer.from(parquetWriteBuffer({ columnData, kvMetadata, ...options }));
}

/** `formats` has the display format of some columns, by position. */
export function workbookOf(rows, formats = {}, bookType = "xlsx") {
  const sheet = utils.aoa_to_sheet(rows);
  for (const [c, z] of Object.entries(formats))
    for (let r = 1; r < rows.length; r++) sheet[utils.encode_cell({ r, c: Number(c) })].z = z;
  const book = utils.book_new();
  utils.book_append_sheet(book, sheet, "Data");
  return write(book, { type: "buffer", bookType });
}
