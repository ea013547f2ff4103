export const DATA = "a table: CSV, TSV, xlsx, Parquet, JSON, JSON Lines or ARFF; - reads standard input";
export const REPORT = "write report.html and the JSON there";
export const MODEL = "a model.onnx that train wrote";

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  islet ${line}`).join("\n")}`;
}
