sequence_library(sequence_calibration
  SOURCES calibration.cc people.cc
  PUBLIC sequence_arena sequence_habits absl::strings)

sequence_program(sequence-calibrate SOURCES main.cc LIBRARIES sequence_calibration absl::str_format)
