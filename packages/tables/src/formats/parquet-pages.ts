// hyparquet trusts the counts in each page. A damaged one would have it fill the memory, which no one can catch.
import type { ColumnMetaData, Compressors, SchemaElement } from "hyparquet";
import { decompressPage } from "hyparquet/src/datapage.js";
import { getMaxDefinitionLevel, getMaxRepetitionLevel, getSchemaPath } from "hyparquet/src/schema.js";
import { deserializeTCompactProtocol, readVarInt } from "hyparquet/src/thrift.js";

const [DATA_PAGE, DICTIONARY_PAGE] = [0, 2];
/** The two encodings whose values are runs of positions in a dictionary. */
const BY_DICTIONARY = [2, 8];

type ThriftObject = ReturnType<typeof deserializeTCompactProtocol>;

const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, length);
const isUpTo = (count: unknown, most: bigint | number): count is number =>
  typeof count === "number" && count >= 0 && count <= most;

/** Whether no run, of values that take so many bits each, is longer than its page. */
function hasSoundRuns(bytes: Uint8Array, width: number, values: number): boolean {
  const reader = { view: viewOf(bytes), offset: 0 };
  for (let seen = 0; width > 0 && seen < values && reader.offset < bytes.length; ) {
    const header = readVarInt(reader) >>> 0;
    const [isPacked, count] = [header & 1, header >>> 1];
    if (count > values) return false;
    seen += isPacked ? 8 * count : count;
    reader.offset += isPacked ? count * width : Math.ceil(width / 8);
  }
  return true;
}

/** Its repetition levels, its definition levels and its values, unpacked. `widths` has the bits of each level. */
function partsOf(
  body: Uint8Array,
  header: ThriftObject,
  widths: readonly number[],
  unpack: (bytes: Uint8Array, length: number) => Uint8Array,
): Uint8Array[] {
  const { field_2: unpacked, field_8: second } = header;
  if (second) {
    // A page of version 2 keeps its levels apart, and may not be compressed.
    const [middle, end] = [second.field_6, second.field_6 + second.field_5];
    const values = body.subarray(end);
    return [
      body.subarray(0, middle),
      body.subarray(middle, end),
      second.field_7 === false ? values : unpack(values, unpacked - end),
    ];
  }
  let rest = unpack(body, unpacked);
  const levels = widths.map((width) => {
    const end = width > 0 ? 4 + viewOf(rest).getUint32(0, true) : 0;
    const block = rest.subarray(4, end);
    rest = rest.subarray(end);
    return block;
  });
  return [...levels, rest];
}

/** Whether a column chunk's pages fill it, and hold just its values. Fields are numbered as in the format's PageHeader. */
export function hasSoundPages(
  file: ArrayBuffer,
  schema: SchemaElement[],
  chunk: ColumnMetaData,
  compressors: Compressors,
): boolean {
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const reader = { view: new DataView(file, start, Number(chunk.total_compressed_size)), offset: 0 };
  const path = getSchemaPath(schema, chunk.path_in_schema);
  const widths = [getMaxRepetitionLevel(path), getMaxDefinitionLevel(path)].map(
    (level) => 32 - Math.clz32(level),
  );
  for (let left = Number(chunk.num_values); left > 0; ) {
    const header = deserializeTCompactProtocol(reader);
    const { field_1: type, field_2: unpacked, field_3: packed } = header;
    const page = [header.field_5, undefined, header.field_7, header.field_8][type];
    if (
      !isUpTo(packed, reader.view.byteLength - reader.offset) ||
      !isUpTo(unpacked, chunk.total_uncompressed_size) ||
      !isUpTo(page?.field_1, type === DICTIONARY_PAGE ? 8 * unpacked : left)
    )
      return false;
    const body = new Uint8Array(file, start + reader.offset, packed);
    reader.offset += packed;
    if (type === DICTIONARY_PAGE) continue;
    left -= page.field_1;
    const [repetitions, definitions, values] = partsOf(body, header, widths, (bytes, length) =>
      decompressPage(bytes, length, chunk.codec, compressors),
    );
    const width = BY_DICTIONARY.includes(type === DATA_PAGE ? page.field_2 : page.field_4) ? values[0] : 0;
    if (
      ![repetitions, definitions, values.subarray(1)].every((part, at) =>
        hasSoundRuns(part, widths[at] ?? width, page.field_1),
      )
    )
      return false;
  }
  return reader.offset === reader.view.byteLength || chunk.num_values === 0n;
}
