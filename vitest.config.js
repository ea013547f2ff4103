import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts"],
    // ONNX Runtime's telemetry can be turned off only from a process's main thread.
    pool: "forks",
    testTimeout: 180_000,
    // Other packages load from their builds, as they do for users and in child processes.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
