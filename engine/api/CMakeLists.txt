# Text, errors and JSON, which know nothing of the game but a board's size.
sequence_library(sequence_json
  SOURCES error.cc text.cc json/reader.cc json/tokens.cc json/writer.cc
  PUBLIC sequence_headers)

sequence_library(sequence_api
  SOURCES call.cc
          handlers/coach.cc handlers/games.cc handlers/info.cc handlers/opponent.cc handlers/replies.cc
          handlers/rules.cc handlers/tictactoe.cc
          reading/card_labels.cc reading/card_names.cc reading/card_spelling.cc reading/inference.cc reading/mismatch.cc
          reading/problems.cc reading/read_board.cc reading/read_cards.cc reading/read_game.cc
          reading/read_layout.cc reading/read_move.cc reading/read_options.cc reading/read_rules.cc reading/read_steps.cc
          reading/read_teams.cc reading/reader.cc reading/violation.cc
  PUBLIC sequence_json sequence_player
  PRIVATE sequence_tictactoe)
set_property(SOURCE handlers/info.cc PROPERTY COMPILE_DEFINITIONS SEQUENCE_VERSION="${PROJECT_VERSION}")
