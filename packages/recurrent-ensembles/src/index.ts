export { rfBilstm, rfGru, rfLstm } from "./random-feature.ts";
export { bilstm, gru, lstm } from "./recurrent.ts";
