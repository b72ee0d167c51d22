sequence_test(tictactoe_test SOURCES tictactoe_test.cc LIBRARIES sequence_tictactoe)
sequence_test(api_test
  SOURCES call_test.cc card_spelling_test.cc games_test.cc json_test.cc properties_test.cc reader_test.cc
  LIBRARIES sequence_api sequence_model sequence_table)

if(SEQUENCE_BUILD_SERVICE)
  add_subdirectory(fuzz)
endif()
