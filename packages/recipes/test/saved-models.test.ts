import { readFileSync } from "node:fs";
import { InputError, loadModel } from "@islet/recipes";
import { expect, test } from "vitest";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const { patients, models } = JSON.parse(fixture("format-1.json"));

test.each(Object.entries(models))(
  "a %s of format 1 opens whole, and gives its risks",
  async (name, { metadata, risks }) => {
    const model = await loadModel(fixture(`format-1/${name}.onnx`));
    expect(model.metadata).toEqual(metadata);
    expect((await model.predict(patients)).risks).toEqual(risks.map((risk) => expect.closeTo(risk, 5)));
    await model.close();
  },
);

const second = JSON.parse(fixture("format-2.json"));

test.each(Object.entries(second.models))(
  "a %s of format 2 opens whole, and gives its risks",
  async (name, { metadata, risks }) => {
    const model = await loadModel(fixture(`format-2/${name}.onnx`));
    expect(model.metadata).toEqual(metadata);
    const visits = metadata.schema.visits && second.visits;
    expect((await model.predict(second.patients, { visits })).risks).toEqual(
      risks.map((risk) => expect.closeTo(risk, 5)),
    );
    await model.close();
  },
);

const third = JSON.parse(fixture("format-3.json"));

test.each(Object.entries(third.models))(
  "a %s model with formulas opens whole, and gives its risks",
  async (name, { metadata, risks }) => {
    const model = await loadModel(fixture(`format-3/${name}.onnx`));
    expect(model.metadata).toEqual(metadata);
    expect((await model.predict(third.patients)).risks).toEqual(risks.map((risk) => expect.closeTo(risk, 5)));
    await model.close();
  },
);

const file = fixture("format-1/random-forest.onnx");
const edited = (from, to) => Buffer.from(file.toString("latin1").replaceAll(from, to), "latin1");

test.each([
  ["cut short", file.subarray(0, file.length / 2), "is not a whole ONNX file. Copy it again"],
  ["of another program", edited("islet.", "other."), "is not an Islet model"],
  [
    "of a newer format",
    edited("islet.format\x12\x011", "islet.format\x12\x014"),
    "has format 4, and this Islet reads up to 3. Upgrade Islet",
  ],
])("a file %s gets a message", async (_, bytes, message) => {
  await expect(loadModel(bytes)).rejects.toThrow(InputError);
  await expect(loadModel(bytes)).rejects.toThrow(message);
});
