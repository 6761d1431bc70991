name: fisher-notebooks
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14
  - pip
  # From pip, since conda-forge lags behind the versions that pyproject.toml asks for.
  - pip:
      - jupyterlab
      - numpy
      - matplotlib
      - ipywidgets
      - nbval
      - --editable .
