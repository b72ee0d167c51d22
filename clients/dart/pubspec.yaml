name: sequence_opponent
description: A computer player and the rules for the board game Sequence, with its engine inside.
version: 0.3.0
publish_to: none

environment:
  sdk: ^3.10.0

dependencies:
  code_assets: ^2.0.0
  ffi: ^2.1.0
  hooks: ^2.0.0
  native_toolchain_c: ^0.19.4
