name: islet-peers
channels:
  - conda-forge
dependencies:
  - python=3.12
  - fastapi
  - httptools
  - imbalanced-learn
  - keras
  - lightgbm
  - onnx
  - onnxruntime
  - openpyxl
  - pandas
  - pyarrow
  - pytorch-cpu
  - r-boruta
  - r-mice
  - r-ranger
  - r-survival
  - scikit-learn
  - scikit-survival
  - scipy
  - shap
  - statsmodels
  - tensorflow-cpu
  - uvicorn
  - uvloop
