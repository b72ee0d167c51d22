find_package(absl REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)

# Boost.JSON compiled from its headers, so that only they need be installed.
add_library(sequence_boost_json STATIC boost_json.cc)
target_compile_features(sequence_boost_json PUBLIC cxx_std_20)
target_link_libraries(sequence_boost_json PUBLIC Boost::headers)

sequence_library(sequence_api
  SOURCES binary_codec.cc errors.cc from_proto.cc json_reader.cc json_scalars.cc json_writer.cc
          message_builder.cc opponent_handlers.cc rules_handlers.cc tictactoe_handlers.cc to_proto.cc
  PUBLIC sequence_proto absl::status absl::statusor
  PRIVATE sequence_boost_json sequence_reading sequence_rpc_proto sequence_player sequence_tictactoe absl::cord)
set_property(SOURCE opponent_handlers.cc PROPERTY COMPILE_DEFINITIONS SEQUENCE_VERSION="${PROJECT_VERSION}")
