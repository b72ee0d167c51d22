find_package(GTest REQUIRED)
include(GoogleTest)

# sequence_test(name SOURCES ... LIBRARIES ...)
function(sequence_test name)
  cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
  sequence_program(${name} SOURCES ${arg_SOURCES} LIBRARIES ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  # A third quicker to compile. The code under test is in libraries, and stays optimised.
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-Og>)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${name} TIMEOUT 600)
endfunction()

add_subdirectory(engine)
add_subdirectory(api)
add_subdirectory(embed)
if(SEQUENCE_BUILD_SERVICE)
  add_subdirectory(service)
endif()
