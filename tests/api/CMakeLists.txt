sequence_test(reading_test SOURCES card_spelling_test.cc reader_test.cc LIBRARIES sequence_reading sequence_table)
sequence_test(tictactoe_test SOURCES tictactoe_test.cc LIBRARIES sequence_tictactoe)
sequence_test(api_test SOURCES codec_test.cc properties_test.cc LIBRARIES sequence_api sequence_reading sequence_table)

add_subdirectory(fuzz)
