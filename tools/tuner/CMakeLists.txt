sequence_program(sequence-tune
  SOURCES main.cc regret.cc
  LIBRARIES sequence_player sequence_table sequence_tool_support absl::str_format absl::strings)
