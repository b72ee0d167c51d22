sequence_library(sequence_bench_workload SOURCES workload.cc PUBLIC sequence_arena)

# It compares the engine with the tests' model of it.
if(SEQUENCE_BUILD_TESTS)
  sequence_program(sequence-bench SOURCES main.cc LIBRARIES sequence_bench_workload sequence_model absl::str_format)
endif()
