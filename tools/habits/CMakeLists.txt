sequence_library(sequence_habits SOURCES habits.cc PUBLIC sequence_rules)
