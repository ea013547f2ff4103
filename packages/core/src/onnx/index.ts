export { encodeModel } from "./encode.ts";
export { hasNativeRuntime, openSession, provideRuntime, runtimeNotice, type Session } from "./runtime.ts";
