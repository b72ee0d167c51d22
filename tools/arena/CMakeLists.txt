sequence_library(sequence_arena
  SOURCES baselines.cc defence.cc luck.cc manner.cc match.cc player.cc
  PUBLIC sequence_player sequence_table sequence_tool_support absl::statusor absl::strings)

sequence_program(sequence-arena SOURCES main.cc LIBRARIES sequence_arena absl::str_format)
