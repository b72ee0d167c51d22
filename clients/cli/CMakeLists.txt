find_package(CLI11 CONFIG REQUIRED)
find_path(SEQUENCE_utfcpp_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

sequence_program(sequence SOURCES board.cc input.cc main.cc play.cc report.cc LIBRARIES sequence_api CLI11::CLI11)
target_include_directories(sequence SYSTEM PRIVATE ${SEQUENCE_utfcpp_INCLUDE_DIR})
set_property(SOURCE main.cc PROPERTY COMPILE_DEFINITIONS SEQUENCE_VERSION="${PROJECT_VERSION}")
