export { encodeModel } from "./encode.ts";
export {
  hasNativeRuntime,
  openSession,
  provideRuntime,
  runtimeBytes,
  runtimeNotice,
  type Session,
} from "./runtime.ts";
