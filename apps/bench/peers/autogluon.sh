#!/bin/bash
# Makes an environment with AutoGluon 1.5 in the folder given. Its packages are installed by URL, because
# the solver would ask for ray-tune, which the benchmark does not use and conda-forge cannot supply.
set -euo pipefail
micromamba create -y -p "$1" -c conda-forge python=3.11 "scikit-learn<1.8" "pandas<2.4" "scipy<1.17" "numpy<2.4" \
  "pytorch-cpu>=2.6,<2.10" catboost=1.2 lightgbm=4.6 "xgboost<3.2" \
  boto3 joblib matplotlib-base networkx psutil pyarrow pyyaml requests tqdm
for part in common core features tabular; do
  micromamba search -c conda-forge "autogluon.$part=1.5.0" | awk '$1 == "URL" && !seen++ { print $2 }'
done | xargs micromamba install -y -p "$1"
