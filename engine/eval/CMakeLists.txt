sequence_library(sequence_eval SOURCES cell_values.cc PUBLIC sequence_rules)
