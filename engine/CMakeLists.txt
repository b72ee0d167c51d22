# The engine links no library, so that it builds for any platform that has a C++20 compiler. It uses the
# headers of these: libboost-dev, libfast-float-dev, libfmt-dev, libhwy-dev and rapidjson-dev on Debian.
add_library(sequence_headers INTERFACE)
target_compile_definitions(sequence_headers INTERFACE $<BUILD_INTERFACE:FMT_HEADER_ONLY>)
foreach(header boost/container/static_vector.hpp fast_float/fast_float.h fmt/format.h hwy/highway.h rapidjson/reader.h)
  string(REGEX MATCH "^[a-z_]+" library ${header})
  find_path(SEQUENCE_${library}_INCLUDE_DIR ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/include /usr/local/include /opt/homebrew/include)
  set(folder ${SEQUENCE_${library}_INCLUDE_DIR})
  # Another platform's compiler must not see the rest of this machine's headers.
  if(CMAKE_CROSSCOMPILING)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/headers)
    file(MAKE_DIRECTORY ${folder})
    file(CREATE_LINK ${SEQUENCE_${library}_INCLUDE_DIR}/${library} ${folder}/${library} SYMBOLIC)
  endif()
  target_include_directories(sequence_headers SYSTEM INTERFACE $<BUILD_INTERFACE:${folder}>)
endforeach()

# Hidden symbols can be inlined and addressed directly, which position-independent code otherwise forbids.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
# Fused arithmetic would change the last digit of a reply on Arm. GCC's unique symbols cannot be made local.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-ffp-contract=off> $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)

add_subdirectory(rules)
add_subdirectory(eval)
add_subdirectory(search)
add_subdirectory(player)
add_subdirectory(tictactoe)
add_subdirectory(api)
add_subdirectory(embed)
