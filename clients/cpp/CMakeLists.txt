find_package(absl REQUIRED)

sequence_library(sequence_client SOURCES client.cc PUBLIC sequence_grpc absl::statusor PRIVATE absl::cord)
add_library(sequence::client ALIAS sequence_client)

# Its users see the one public header and nothing else of the tree.
set_target_properties(sequence_client PROPERTIES EXPORT_NAME client INTERFACE_INCLUDE_DIRECTORIES "")
target_sources(sequence_client PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/sequence/client.h)
