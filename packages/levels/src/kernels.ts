import { loadKernels, type WithWorkspace } from "@islet/numeric/kernels";
import { Kernels, WASM } from "./kernels.generated.ts";

export const withKernels: WithWorkspace<Kernels> = loadKernels({ WASM, Kernels });
