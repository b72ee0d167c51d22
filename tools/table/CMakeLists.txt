sequence_library(sequence_table SOURCES positions.cc table.cc PUBLIC sequence_rules absl::function_ref)
