# find_package(sequence) gives the engine, which needs no other library: sequence::shared and sequence::static
# for the C header, and sequence::opponent for the C++ one.
# find_package(sequence COMPONENTS client) gives sequence::client as well.

include(CMakeFindDependencyMacro)

include(${CMAKE_CURRENT_LIST_DIR}/sequence-c.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/sequence-opponent.cmake)
set(sequence_opponent_FOUND TRUE)

if(client IN_LIST sequence_FIND_COMPONENTS AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/sequence-client.cmake)
  find_dependency(absl)
  find_package(Protobuf CONFIG QUIET)
  if(NOT Protobuf_FOUND)
    find_dependency(Protobuf MODULE)
  endif()
  find_dependency(gRPC CONFIG)
  include(${CMAKE_CURRENT_LIST_DIR}/sequence-client.cmake)
  set(sequence_client_FOUND TRUE)
endif()

foreach(_sequence_part IN LISTS sequence_FIND_COMPONENTS)
  if(sequence_FIND_REQUIRED_${_sequence_part} AND NOT sequence_${_sequence_part}_FOUND)
    set(sequence_FOUND FALSE)
    set(sequence_NOT_FOUND_MESSAGE "This installation has no component named ${_sequence_part}.")
  endif()
endforeach()
