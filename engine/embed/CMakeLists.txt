cmake_path(SET public NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../include)

# Gives a library its public name. Its users see the headers that follow, and nothing else of the tree.
function(_sequence_publish target name)
  list(TRANSFORM ARGN PREPEND ${public}/sequence/)
  add_library(sequence::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} INTERFACE_INCLUDE_DIRECTORIES "")
  target_sources(${target} PUBLIC FILE_SET HEADERS BASE_DIRS ${public} FILES ${ARGN})
endfunction()

sequence_library(sequence_opponent SOURCES opponent.cc PRIVATE sequence_api)
_sequence_publish(sequence_opponent opponent opponent.h gen/calls.h gen/enums.h gen/messages.h)
set_target_properties(sequence_opponent PROPERTIES INTERFACE_COMPILE_FEATURES cxx_std_17)

sequence_library(sequence_c SOURCES sequence.cc PRIVATE sequence_api)
target_include_directories(sequence_c PRIVATE ${public})

if(CMAKE_SYSTEM_NAME STREQUAL WASI)
  set_target_properties(sequence_opponent PROPERTIES EXCLUDE_FROM_ALL ON)
  sequence_program(sequence_wasm SOURCES $<TARGET_OBJECTS:sequence_c> LIBRARIES sequence_api)
  set_target_properties(sequence_wasm PROPERTIES OUTPUT_NAME sequence.wasm LINKER_LANGUAGE CXX)
  # The stack comes first, so that an overflow traps and spoils no data. -O0 only keeps Clang from running a
  # wasm-opt that it happens to find, as the same sources must give the same module.
  target_link_options(sequence_wasm PRIVATE -O0 -mexec-model=reactor
    LINKER:--export=sequence_call,--export=sequence_free,--export=malloc,--stack-first,-z,stack-size=524288,--strip-all)
  return()
endif()

# The C library holds the whole engine, so that a program links this one file.
set(parts c api json tictactoe player search eval hands rules)
list(TRANSFORM parts REPLACE "(.+)" "$<TARGET_OBJECTS:sequence_\\1>" OUTPUT_VARIABLE objects)

add_library(sequence_shared SHARED ${objects})
sequence_shared_library(sequence_shared sequence_call sequence_free)
# Only a library that is installed has a version in its name. One that a game copies must load as it is.
if(SEQUENCE_INSTALL)
  set_target_properties(sequence_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
endif()
add_library(sequence_static STATIC)

if(WIN32)
  set_target_properties(sequence_shared PROPERTIES ARCHIVE_OUTPUT_NAME sequence.dll IMPORT_PREFIX "" IMPORT_SUFFIX .lib)
endif()
if(WIN32 OR APPLE)
  target_sources(sequence_static PRIVATE ${objects})
else()
  # An archive shows every symbol of its members, which could clash with a program's own {fmt} or RapidJSON. So
  # they are joined into one member, whose symbols are then made local.
  add_custom_command(OUTPUT sequence.o
    COMMAND ${CMAKE_LINKER} -r -o sequence.o ${objects}
    COMMAND ${CMAKE_OBJCOPY} --remove-section=.group --keep-global-symbol=sequence_call
            --keep-global-symbol=sequence_free sequence.o
    DEPENDS ${objects}
    COMMAND_EXPAND_LISTS VERBATIM)
  target_sources(sequence_static PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/sequence.o)
endif()

foreach(kind shared static)
  set_target_properties(sequence_${kind} PROPERTIES OUTPUT_NAME sequence LINKER_LANGUAGE CXX
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  _sequence_publish(sequence_${kind} ${kind} sequence.h)
endforeach()

# A C compiler does not add the C++ runtime by itself.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "\\+\\+|^m$")
list(REMOVE_DUPLICATES runtime)
target_link_libraries(sequence_static INTERFACE $<$<LINK_LANGUAGE:C>:${runtime}>)
list(TRANSFORM runtime PREPEND -l)
list(JOIN runtime " " runtime)
include(GNUInstallDirs)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
  OUTPUT_VARIABLE to_headers)
configure_file(sequence.pc.in ${PROJECT_BINARY_DIR}/sequence.pc @ONLY)
