sequence_library(sequence_search
  SOURCES dealer.cc elimination.cc quick_move.cc ranking.cc rollouts.cc
  PUBLIC sequence_eval)
target_compile_options(sequence_search PRIVATE $<$<CONFIG:Release>:-O3>)
