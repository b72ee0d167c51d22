find_package(Eigen3 REQUIRED NO_MODULE)

sequence_library(sequence_training
  SOURCES gradient.cc model.cc self_play.cc training.cc
  PUBLIC sequence_search sequence_table sequence_tool_support Eigen3::Eigen absl::status absl::strings)
# The trainer does not ship, so it may use all that this processor has. Its users must agree with it on how
# Eigen aligns memory, hence PUBLIC. GCC's own AVX-512 headers trip the uninitialised warning.
target_compile_options(sequence_training
  PUBLIC -march=native $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>
  PRIVATE $<$<CONFIG:Release>:-O3>)

sequence_program(sequence-train SOURCES main.cc LIBRARIES sequence_training absl::str_format)
