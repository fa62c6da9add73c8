# What building, testing and packaging need, from conda-forge: for systems without apt, and for ./dev package.
name: rollwise
channels: [conda-forge]
dependencies:
  # The compiler and the glibc are the oldest that the packages serve.
  - gxx_linux-64 =12
  - sysroot_linux-64 =2.28
  - cmake
  - ninja
  - pkg-config
  - cli11
  - fmt
  - libboost-headers
  - libedit
  - libhwy
  - libsodium
  - libsqlite =3.54.1=h0737f62_100  # This build needs no ICU, which is too new for the wheels.
  - libutf8proc
  - nlohmann_json
  - tomlplusplus
  - utfcpp
  - xxhash
  # The tests
  - actionlint
  - gtest
  - jsonschema
  - pyyaml
  - websocket-client
  # The Python package
  - python =3.12
  - auditwheel
  - gymnasium
  - mypy
  - nanobind
  - numpy
  - patchelf
  - pip
  - scikit-build-core
variables:
  ROLLWISE_HAS_PACKAGES: 1  # so ./dev leaves apt alone
