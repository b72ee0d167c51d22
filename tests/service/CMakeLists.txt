# Links no gRPC, so scripts/sanitize can run it under ThreadSanitizer.
sequence_test(runtime_test
  SOURCES fair_queue_test.cc http_server_test.cc lane_test.cc options_test.cc runtime_test.cc
  LIBRARIES sequence_net sequence_options sequence_runtime)

sequence_test(encoding_test SOURCES encoding_test.cc LIBRARIES sequence_encodings sequence_proto sequence_rpc_proto)

sequence_test(client_test SOURCES client_test.cc LIBRARIES sequence_client sequence_load_positions)
target_compile_definitions(client_test PRIVATE SEQUENCE_SERVER="$<TARGET_FILE:sequence-server>")
add_dependencies(client_test sequence-server)
