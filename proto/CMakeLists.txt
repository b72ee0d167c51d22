# Debian's protobuf has no CMake config, and newer ones cannot be used without theirs.
find_package(Protobuf CONFIG QUIET GLOBAL)
if(NOT Protobuf_FOUND)
  find_package(Protobuf MODULE REQUIRED GLOBAL)
endif()
find_package(gRPC CONFIG REQUIRED GLOBAL)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})

# _sequence_generate(target [GRPC] ROOT folder PROTOS ... LIBRARIES ...)
# Builds the messages of some .proto files or, with GRPC, their stubs. Headers are included by the path of
# their .proto below ROOT, and are listed in the target's HEADERS file set for installing.
function(_sequence_generate target)
  cmake_parse_arguments(arg "GRPC" "ROOT" "PROTOS;LIBRARIES" ${ARGN})
  if(arg_GRPC)
    set(suffix grpc.pb)
    set(flags --grpc_out=${generated} --plugin=protoc-gen-grpc=$<TARGET_FILE:gRPC::grpc_cpp_plugin>)
  else()
    set(suffix pb)
    set(flags --cpp_out=${generated})
  endif()
  list(TRANSFORM arg_PROTOS REPLACE "^(.*)proto$" "${generated}/\\1${suffix}.cc" OUTPUT_VARIABLE sources)
  list(TRANSFORM arg_PROTOS REPLACE "^(.*)proto$" "${generated}/\\1${suffix}.h" OUTPUT_VARIABLE headers)
  list(TRANSFORM arg_PROTOS PREPEND ${arg_ROOT}/ OUTPUT_VARIABLE inputs)
  add_custom_command(
    OUTPUT ${sources} ${headers}
    COMMAND protobuf::protoc -I${arg_ROOT} ${flags} ${inputs}
    DEPENDS ${inputs}
    COMMENT "Generating ${target}"
    VERBATIM)
  add_library(${target} STATIC ${sources})
  target_sources(${target} PUBLIC FILE_SET HEADERS BASE_DIRS ${generated} FILES ${headers})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PUBLIC ${arg_LIBRARIES})
  # Generated code is not ours to warn about or lint.
  set_target_properties(${target} PROPERTIES SYSTEM ON EXPORT_COMPILE_COMMANDS OFF)
endfunction()

set(services sequence/v1/opponent.proto sequence/v1/play.proto sequence/v1/rules.proto tictactoe/v1/tictactoe.proto)
_sequence_generate(sequence_proto ROOT ${CMAKE_CURRENT_SOURCE_DIR}
  PROTOS sequence/v1/game.proto ${services} LIBRARIES protobuf::libprotobuf)
_sequence_generate(sequence_grpc GRPC ROOT ${CMAKE_CURRENT_SOURCE_DIR}
  PROTOS ${services} LIBRARIES sequence_proto gRPC::grpc++)

# standard/ declares the few standard messages that the server sends, as not every distribution packages them.
# They are targets of their own, because a program that links googleapis must not get a second copy.
set(standard ${CMAKE_CURRENT_SOURCE_DIR}/standard)
_sequence_generate(sequence_rpc_proto ROOT ${standard}
  PROTOS google/rpc/status.proto google/rpc/error_details.proto LIBRARIES protobuf::libprotobuf)
_sequence_generate(sequence_health_proto ROOT ${standard}
  PROTOS grpc/health/v1/health.proto LIBRARIES protobuf::libprotobuf)
