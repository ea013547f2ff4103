packages:
  - packages/*
  - apps/*

# onnxruntime-node's script only downloads CUDA libraries; the CPU binaries are in the package.
ignoredBuiltDependencies:
  - onnxruntime-node
  - protobufjs
  - core-js
  - esbuild
  - msgpackr-extract

# Otherwise pnpm would install @tensorflow/tfjs-node, which downloads libtensorflow.
autoInstallPeers: false
updateNotifier: false
