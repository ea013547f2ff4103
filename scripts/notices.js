// The licence notices of the third-party code in a bundle, from the files that esbuild put into it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const read = (...path) =>
  readFileSync(join(...path), "utf8")
    .replaceAll("\r", "")
    .trim();
const filesIn = (folder, pattern) => readdirSync(folder).filter((file) => pattern.test(file));

/** A package's licence files or, if it has none, its README from the heading of the licence on. */
function noticeOf(folder) {
  const { name, version } = JSON.parse(read(folder, "package.json"));
  const files = filesIn(folder, /^(licen[cs]e|copying|notice)/i).sort();
  const text =
    files.map((file) => read(folder, file)).join("\n\n") ||
    filesIn(folder, /^readme/i)
      .map((file) => /^#* *licen[cs]e\b.*\bcopyright\b.*/ims.exec(read(folder, file))?.[0] ?? "")
      .join("");
  if (!text) throw new Error(`${name} is bundled into a page, and has no licence text to go with it.`);
  return { title: `${name} ${version}`, text };
}

/** A file that the build copied from another package has its notice beside it. */
function noticesBeside(file) {
  if (!existsSync(`${file}.LICENSE.txt`)) return [];
  const [title, ...lines] = read(`${file}.LICENSE.txt`).split("\n");
  return [{ title, text: lines.join("\n") }];
}

/** Islet's packages hold other code as text: the scripts of pages, and kernels with AssemblyScript's library in them. */
function noticesWithin(folder, code) {
  return filesIn(join(folder, "src"), /\.generated\.ts$/).flatMap((file) => {
    const source = read(folder, "src", file);
    const [, kernels] = /^export const WASM: string = "(.+)";$/m.exec(source) ?? [];
    if (kernels) return code.includes(kernels) ? noticeOf(join(folder, "node_modules/assemblyscript")) : [];
    const [, notices = "[]"] = /^ {2}notices: (.+),$/m.exec(source) ?? [];
    return JSON.parse(notices).filter(({ title }) => code.includes(`"${title}"`));
  });
}

/** `inputs` is from esbuild's metafile, and `code` is the bundle. */
export function noticesFor(inputs, code) {
  const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
  const foldersOf = (pattern) => [...new Set(files.flatMap((file) => pattern.exec(file)?.[0] ?? []))];
  const notices = [
    ...foldersOf(/^.*node_modules\/(@[^/]+\/)?[^/]+/).map(noticeOf),
    ...foldersOf(/^(?!.*node_modules).*\/dist(?=\/)/).flatMap((dist) => noticesWithin(dirname(dist), code)),
    ...files.flatMap(noticesBeside),
  ];
  return [...new Map(notices.map((notice) => [notice.title, notice])).values()];
}
