// Runs a model file on a CSV file's raw cells, with no Islet code, and prints the risks as JSON.
import { readFileSync } from "node:fs";

process.env.ORT_DISABLE_TELEMETRY = "1";
const { InferenceSession, Tensor } = await import("onnxruntime-node");

const [modelPath, csvPath] = process.argv.slice(2);
const lines = readFileSync(csvPath, "utf8").trim().split(/\r?\n/);
const [header, ...rows] = lines.map((line) => line.split(","));
const session = await InferenceSession.create(modelPath);
const feeds = session.inputMetadata.map(({ name, type }) => {
  const cells = rows.map((row) => row[header.indexOf(name)]);
  const values = type === "string" ? cells : Float32Array.from(cells, Number.parseFloat);
  return [name, new Tensor(type, values, [rows.length, 1])];
});
const { risk } = await session.run(Object.fromEntries(feeds));
console.log(JSON.stringify([...risk.data]));
