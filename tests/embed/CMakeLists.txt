sequence_test(embed_test SOURCES opponent_test.cc LIBRARIES sequence::opponent)

sequence_test(c_library_test SOURCES c_library_test.cc LIBRARIES sequence::shared)

enable_language(C)
sequence_program(replay SOURCES replay.c LIBRARIES sequence::static)
sequence_program(embedded_game SOURCES game.cc LIBRARIES sequence::opponent)
set_target_properties(replay embedded_game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
