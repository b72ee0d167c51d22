find_package(CLI11 CONFIG REQUIRED)
find_package(Threads REQUIRED)

sequence_library(sequence_tool_support
  SOURCES progress.cc
  PUBLIC CLI11::CLI11 absl::function_ref absl::status Threads::Threads
  PRIVATE absl::str_format)
