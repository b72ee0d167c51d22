sequence_library(sequence_player SOURCES choice.cc levels.cc reason.cc review.cc PUBLIC sequence_search)
target_compile_options(sequence_player PRIVATE $<$<CONFIG:Release>:-O3>)
