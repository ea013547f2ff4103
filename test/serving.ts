// The service, for the tests of the calculator, which lies below it and so cannot depend on it.
export { serve } from "../packages/serve/dist/index.js";
