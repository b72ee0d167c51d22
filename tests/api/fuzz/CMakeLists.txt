option(SEQUENCE_FUZZ "Link the fuzz targets with libFuzzer, as scripts/fuzz does" OFF)

sequence_program(card_fuzzer SOURCES card_fuzzer.cc LIBRARIES sequence_api absl::strings)
sequence_program(request_fuzzer SOURCES request_fuzzer.cc LIBRARIES sequence_api sequence_encodings)

foreach(name card request)
  set_target_properties(${name}_fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  if(SEQUENCE_FUZZ)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(${name}_fuzzer PRIVATE replay.cc)
    add_test(NAME ${name}_fuzzer.corpus COMMAND ${name}_fuzzer ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
  endif()
endforeach()
