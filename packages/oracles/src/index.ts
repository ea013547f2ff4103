export { grnnOracle } from "./grnn-oracle.ts";
export { rGrnnOracle } from "./recursive-oracle.ts";
