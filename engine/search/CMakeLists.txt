sequence_library(sequence_search
  SOURCES attention.cc choice.cc dealer.cc quick_move.cc race.cc ranking.cc reason.cc review.cc rollouts.cc style.cc
  PUBLIC sequence_eval absl::function_ref)
target_compile_options(sequence_search PRIVATE $<$<CONFIG:Release>:-O3>)
