# The engine links no library, so that it builds for any platform that has a C++20 compiler. It uses the
# headers of these: libboost-dev, libfast-float-dev, libfmt-dev, libhwy-dev and rapidjson-dev on Debian.
add_library(sequence_headers INTERFACE)
target_compile_definitions(sequence_headers INTERFACE $<BUILD_INTERFACE:FMT_HEADER_ONLY>)
foreach(header boost/container/static_vector.hpp fast_float/fast_float.h fmt/format.h hwy/highway.h rapidjson/reader.h)
  string(REGEX MATCH "^[a-z_]+" library ${header})
  find_path(SEQUENCE_${library}_INCLUDE_DIR ${header} REQUIRED)
  target_include_directories(sequence_headers SYSTEM INTERFACE $<BUILD_INTERFACE:${SEQUENCE_${library}_INCLUDE_DIR}>)
endforeach()

# Hidden symbols can be inlined and addressed directly, which position-independent code otherwise forbids.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

add_subdirectory(rules)
add_subdirectory(eval)
add_subdirectory(search)
add_subdirectory(player)
add_subdirectory(tictactoe)
add_subdirectory(api)
add_subdirectory(embed)
