#!/bin/bash
# Installs every peer from conda-forge, into .peers and .peers-autogluon at the repository's root.
set -euo pipefail
cd "$(dirname "$0")/../../.."
micromamba create -y -p "$PWD/.peers" -f apps/bench/peers/environment.yml

# AutoGluon pins older libraries, so it has an environment of its own. Its packages are installed by URL, because
# the solver would ask for ray-tune, which the benchmark does not use and conda-forge cannot supply.
micromamba create -y -p "$PWD/.peers-autogluon" -c conda-forge python=3.11 "scikit-learn<1.8" "pandas<2.4" "scipy<1.17" "numpy<2.4" \
  "pytorch-cpu>=2.6,<2.10" catboost=1.2 lightgbm=4.6 "xgboost<3.2" \
  boto3 joblib matplotlib-base networkx psutil pyarrow pyyaml requests tqdm
for part in common core features tabular; do
  micromamba search -c conda-forge "autogluon.$part=1.5.0" | awk '$1 == "URL" && !seen++ { print $2 }'
done | xargs micromamba install -y -p "$PWD/.peers-autogluon"
