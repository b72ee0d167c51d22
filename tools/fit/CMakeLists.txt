find_package(Eigen3 REQUIRED NO_MODULE)

sequence_library(sequence_fitting
  SOURCES cells.cc dial.cc hands.cc least_squares.cc losses.cc skill.cc
  PUBLIC sequence_calibration
  PRIVATE Eigen3::Eigen)
# Where AVX-512 is enabled, as in the `train` preset, GCC 12's own headers trip these two warnings.
target_compile_options(sequence_fitting PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized;-Wno-maybe-uninitialized>")

sequence_program(sequence-fit SOURCES main.cc LIBRARIES sequence_fitting)
