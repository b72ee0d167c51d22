sequence_library(sequence_search
  SOURCES dealer.cc elimination.cc exchange.cc hand_weights.cc rollouts.cc search.cc
  PUBLIC sequence_eval)
target_compile_options(sequence_search PRIVATE $<$<CONFIG:Release>:-O3>)
