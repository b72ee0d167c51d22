sequence_library(sequence_table SOURCES positions.cc random_rules.cc PUBLIC sequence_rules absl::function_ref)
