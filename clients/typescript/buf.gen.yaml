version: v2
inputs:
  - directory: ../../proto
    paths:
      - ../../proto/sequence
      - ../../proto/tictactoe
      - ../../proto/standard/google/rpc/error_details.proto
plugins:
  - local: protoc-gen-es
    out: src/gen
    opt: [target=ts, import_extension=js]
