import { Kernels, WASM } from "../kernels.generated.ts";
import { loadKernels, type WithWorkspace } from "./workspace.ts";

export const withKernels: WithWorkspace<Kernels> = loadKernels({ WASM, Kernels });
