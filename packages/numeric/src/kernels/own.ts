import { Kernels, WASM } from "../kernels.generated.ts";
import type { WithWorkspace } from "./workspace.ts";
import { loadKernels } from "./workspace.ts";

export const withKernels: WithWorkspace<Kernels> = loadKernels({ WASM, Kernels });
