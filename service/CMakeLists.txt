set(SEQUENCE_PAGE_DIR "" CACHE PATH "A built page (clients/web/dist) to compile into the server")

find_package(absl REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(CLI11 CONFIG REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(prometheus-cpp CONFIG REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wthread-safety>)

# No gRPC, protobuf or absl::Mutex here, so that ThreadSanitizer can check it.
sequence_library(sequence_runtime
  SOURCES runtime/cpu_quota.cc runtime/fair_queue.cc runtime/keys.cc runtime/lane.cc runtime/log.cc
          runtime/metrics.cc runtime/watched_files.cc
  PUBLIC absl::statusor prometheus-cpp::core Threads::Threads
  PRIVATE sequence_json absl::str_format absl::strings OpenSSL::Crypto spdlog::spdlog)

# Nor here: ports, TLS and HTTP/1.1, knowing nothing of the calls.
sequence_library(sequence_net
  SOURCES net/listener.cc net/tls.cc http/message.cc http/server.cc
  PUBLIC sequence_json sequence_runtime OpenSSL::SSL
  PRIVATE absl::str_format absl::strings absl::time Boost::headers)
# g++ warns that ThreadSanitizer ignores Asio's fences, which could only make it report more.
if(SEQUENCE_SANITIZE MATCHES thread AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(sequence_net PRIVATE -Wno-tsan)
endif()

sequence_library(sequence_options
  SOURCES options.cc
  PUBLIC sequence_runtime
  PRIVATE sequence_json absl::strings absl::time CLI11::CLI11)

sequence_library(sequence_encodings
  SOURCES calls/encodings.cc
  PUBLIC sequence_api
  PRIVATE sequence_proto sequence_rpc_proto absl::str_format absl::strings ZLIB::ZLIB)

sequence_library(sequence_calls
  SOURCES calls/dispatcher.cc calls/recorder.cc
  PUBLIC sequence_encodings sequence_runtime
  PRIVATE absl::strings)

# Runs at every build, as the folder's files may come and go, but touches its output only on a change.
set(page_files ${CMAKE_CURRENT_BINARY_DIR}/page_files.cc)
add_custom_target(sequence_page
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${SEQUENCE_PAGE_DIR} -DOUTPUT=${page_files}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/http/EmbedPage.cmake
  BYPRODUCTS ${page_files}
  COMMENT "Embedding the page"
  VERBATIM)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS gen/openapi.json)
file(READ gen/openapi.json openapi)
file(CONFIGURE OUTPUT openapi.cc @ONLY CONTENT "#include \"service/http/page.h\"
const std::string_view sequence::service::kOpenApiJson = R\"json(${openapi})json\";
")

sequence_library(sequence_http_transport
  SOURCES http/connect.cc http/page.cc http/routes.cc ${page_files}
          ${CMAKE_CURRENT_BINARY_DIR}/openapi.cc
  PUBLIC sequence_calls sequence_net
  PRIVATE Boost::url)
add_dependencies(sequence_http_transport sequence_page)

sequence_library(sequence_grpc_transport
  SOURCES grpc/call_loop.cc grpc/health.cc grpc/library_logs.cc grpc/server.cc
  PUBLIC sequence_calls sequence_net
  PRIVATE sequence_health_proto gRPC::grpc gRPC::grpc++ gRPC::grpc++_reflection)

sequence_program(sequence-server
  SOURCES check.cc main.cc server.cc startup.cc
  LIBRARIES sequence_grpc_transport sequence_http_transport sequence_options absl::synchronization)
target_compile_definitions(sequence-server PRIVATE SEQUENCE_VERSION="${PROJECT_VERSION}")
