version: v2
clean: true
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
