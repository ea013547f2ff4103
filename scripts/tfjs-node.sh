#!/usr/bin/env bash
# Runs the back-end tests, or the command given, on the real @tensorflow/tfjs-node. Its install script
# downloads libtensorflow, so this builds its binding against conda-forge's. Needs Linux, micromamba and g++.
set -euo pipefail
cd "$(dirname "$0")/.."
prefix="$PWD/.peers-tfjs"
package="$prefix/node_modules/@tensorflow/tfjs-node"
binding="$package/lib/napi-v8/tfjs_binding.node"

if [ ! -f "$binding" ]; then
  micromamba create -y -q -p "$prefix/conda" -c conda-forge 'libtensorflow=*=cpu*'
  npm install --prefix "$prefix" --ignore-scripts --no-audit --no-fund @tensorflow/tfjs-node@4.22.0
  mkdir -p "$(dirname "$binding")"
  g++ -std=c++17 -O2 -shared -fPIC -w -DNAPI_VERSION=8 -o "$binding" "$package"/binding/*.cc \
    -I "$(dirname "$(dirname "$(readlink -f "$(command -v node)")")")/include/node" \
    -I "$prefix/conda/include" -I "$prefix/conda/include/tensorflow" -L "$prefix/conda/lib" -ltensorflow
fi

export NODE_PATH="$prefix/node_modules" LD_LIBRARY_PATH="$prefix/conda/lib"
node -e 'require("@tensorflow/tfjs-node")'
if [ $# -gt 0 ]; then "$@"; else npm test -- backends gradients layers network.test; fi
