# From this folder: micromamba create --file environment.yml (conda and mamba: env create)
name: pokerkit-lab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.13
  - chardet>=7.4.1
  - ipykernel>=6.29,!=7.0.0,!=7.0.1
  - ipywidgets>=8.1
  - jinja2>=3.1.6
  - jupyterlab>=4.2
  - latex2mathml>=3.77
  - matplotlib-base>=3.9
  - mistune>=3.0.2
  - nbclient>=0.10
  - nbconvert>=7.16
  - numba>=0.61
  - numpy>=2.0
  - pandas>=2.2.2
  - psutil>=5.7
  - scipy>=1.13
  - tabulate>=0.9
  - threadpoolctl>=3.5
  - tomli-w>=1.0
  - tqdm>=4.66
  - pip
  - pip:
      - --editable .
