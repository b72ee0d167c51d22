find_package(Iconv REQUIRED)
sequence_program(sequence SOURCES board.cc input.cc main.cc report.cc
  LIBRARIES sequence_api sequence_reading Iconv::Iconv)
set_property(SOURCE main.cc PROPERTY COMPILE_DEFINITIONS SEQUENCE_VERSION="${PROJECT_VERSION}")
