find_package(Threads REQUIRED)

sequence_library(sequence_tool_support
  SOURCES command_line.cc progress.cc
  PUBLIC absl::flags absl::function_ref absl::status Threads::Threads
  PRIVATE absl::flags_parse absl::str_format)
