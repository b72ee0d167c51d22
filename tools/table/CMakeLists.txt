sequence_library(sequence_table SOURCES table.cc PUBLIC sequence_rules)
