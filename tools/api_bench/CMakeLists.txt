find_package(benchmark REQUIRED)

sequence_program(sequence-api-bench SOURCES main.cc
  LIBRARIES sequence_api sequence_load_positions benchmark::benchmark)
