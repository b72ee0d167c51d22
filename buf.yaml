version: v2
modules:
  - path: proto
    excludes:
      - proto/standard
lint:
  use:
    - STANDARD
    - COMMENTS
breaking:
  use:
    - FILE
