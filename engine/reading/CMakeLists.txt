sequence_library(sequence_reading
  SOURCES card_spelling.cc inference.cc problems.cc read_cards.cc read_layout.cc read_move.cc read_teams.cc
          reader.cc text.cc violation.cc
  PUBLIC sequence_rules absl::inlined_vector absl::str_format absl::strings)
