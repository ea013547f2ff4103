export { withKernels } from "./loaded.ts";
export { packColumns, packRowMajor, packTiles, padded } from "./packing.ts";
export { loadKernels, MemoryLimitError, PAGE_BYTES, type WithWorkspace } from "./workspace.ts";
