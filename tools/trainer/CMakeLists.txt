find_package(Eigen3 REQUIRED NO_MODULE)

sequence_library(sequence_training
  SOURCES gradient.cc model.cc self_play.cc targets.cc ties.cc training.cc
  PUBLIC sequence_habits sequence_player sequence_table sequence_tool_support Eigen3::Eigen absl::status absl::strings)
# Where AVX-512 is enabled, as in the `train` preset, GCC 12's own headers trip these two warnings.
target_compile_options(sequence_training
  PUBLIC "$<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized;-Wno-maybe-uninitialized>"
  PRIVATE $<$<CONFIG:Release>:-O3>)

sequence_program(sequence-train SOURCES main.cc LIBRARIES sequence_training absl::str_format)
