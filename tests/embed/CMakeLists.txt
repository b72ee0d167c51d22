sequence_test(embed_test SOURCES opponent_test.cc LIBRARIES sequence::opponent)
