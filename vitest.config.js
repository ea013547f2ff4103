import { defineConfig } from "vitest/config";

/** These need a browser or Redis. */
const SERVICES = [
  "apps/cli/test/{pages,workbench,queue}.test.ts",
  "packages/recipes/test/in-browser.test.ts",
  "packages/queue/test/*.test.ts",
  "{packages,apps}/*/test/*.browser.test.ts",
];

export default defineConfig({
  test: {
    // ONNX Runtime's telemetry can be turned off only from a process's main thread.
    pool: "forks",
    maxWorkers: "100%",
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Other packages load from their builds, as they do for users and in child processes.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    projects: [
      {
        extends: true,
        test: {
          name: "source",
          include: ["{packages,apps}/*/{src,test}/**/*.test.ts", "test/*.test.ts"],
          exclude: ["**/node_modules/**", ...SERVICES],
        },
      },
      { extends: true, test: { name: "services", include: SERVICES } },
      {
        extends: true,
        test: { name: "install", include: ["test/install/*.test.ts"], globalSetup: "test/install/pack.ts" },
      },
    ],
  },
});
