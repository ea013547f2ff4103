// The build copies this from onnxruntime-web.
declare module "#dist/onnxruntime.js" {
  export * from "onnxruntime-web";
}
