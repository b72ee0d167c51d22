sequence_library(sequence_tictactoe SOURCES board.cc players.cc)
