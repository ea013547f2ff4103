packages:
  - packages/*
  - apps/*

# onnxruntime-node's script only downloads CUDA libraries; the CPU binaries are in the package.
ignoredBuiltDependencies:
  - onnxruntime-node
  - protobufjs

updateNotifier: false
