sequence_library(sequence_rules SOURCES layout.cc moves.cc sequences.cc PUBLIC sequence_headers)
