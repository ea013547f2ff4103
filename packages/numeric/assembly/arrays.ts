// Addresses of arrays. In the wrappers that the build writes, each is a typed array of that kind.
export type Float32s = usize;
export type Float64s = usize;
export type Int32s = usize;
export type Int16s = usize;
export type Uint8s = usize;
