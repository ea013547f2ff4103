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
  - scikit-learn
  - scipy
  - shap
  - statsmodels
  - tensorflow-cpu
