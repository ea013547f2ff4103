import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { gunzipped } from "./platform.browser.ts";

describe("in a browser, gzip", () => {
  async function textOf(bytes) {
    const parts = [];
    for await (const part of gunzipped([bytes])) parts.push(part);
    return Buffer.concat(parts).toString();
  }
  const members = Buffer.concat(["a,b\n1,2\n", "3,4\n", "5,6\n", ""].map((text) => gzipSync(text)));

  test("may have several members", async () => expect(await textOf(members)).toBe("a,b\n1,2\n3,4\n5,6\n"));
  test.each([
    ["cut short", members.subarray(0, 45)],
    ["damaged", members.with(12, members[12] ^ 1)],
  ])("is refused if it is %s", (_, bytes) => expect(textOf(bytes)).rejects.toThrow("damaged or cut short"));
});
