// The trainer, for tests in packages that lie below it and so cannot depend on it.
export { readCohort, simulate, train, validate } from "../packages/recipes/dist/index.js";
