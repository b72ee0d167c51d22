sequence_library(sequence_player
  SOURCES assess.cc choice.cc dial.cc explain.cc game_review.cc levels.cc luck.cc open_lines.cc review.cc sentences.cc
          skill.cc
  PUBLIC sequence_search)
