name: islet-peers
channels:
  - conda-forge
dependencies:
  - python=3.12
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
  - r-ranger
  - scikit-learn
  - scipy
  - shap
  - statsmodels
  - tensorflow-cpu
