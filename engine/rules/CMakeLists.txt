sequence_library(sequence_rules SOURCES board.cc last_turn.cc layout.cc moves.cc sequences.cc table.cc PUBLIC sequence_headers)
sequence_optimise_for_speed(sequence_rules)
