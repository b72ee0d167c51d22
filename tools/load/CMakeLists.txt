sequence_library(sequence_load_positions
  SOURCES positions.cc
  PUBLIC sequence_proto sequence_table
  PRIVATE sequence_player)

sequence_program(sequence-load
  SOURCES driver.cc main.cc report.cc
  LIBRARIES sequence_client sequence_load_positions sequence_tool_support absl::str_format absl::synchronization
            absl::time)
