sequence_library(sequence_calibration
  SOURCES assessment.cc calibration.cc games.cc people.cc row.cc
  PUBLIC sequence_arena sequence_habits absl::str_format absl::strings)

sequence_program(sequence-calibrate SOURCES main.cc LIBRARIES sequence_calibration)
