# What the library, the command and their tests need, for a system without apt:
#   micromamba create -f cmake/environment.yml -n lifesax && micromamba activate lifesax
channels:
  - conda-forge
dependencies:
  - gcc
  - gxx
  - cmake
  - ninja
  - libboost-devel
  - libhwy
  - zlib
  - cli11
  - fmt
  - nlohmann_json
  - libpng
  - isa-l
  - libarchive
  - gtest
  - gmock
  - rapidcheck
  - python
