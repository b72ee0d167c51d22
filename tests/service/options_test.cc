#include "service/options.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace sequence::service {
namespace {

using ::testing::ElementsAre;
using ::testing::StartsWith;

absl::StatusOr<Options> Read(const std::vector<std::string>& arguments,
                             const std::map<std::string, const char*>& variables = {}) {
  return ReadOptions(
      arguments, [&](const char* name) { return variables.contains(name) ? variables.at(name) : nullptr; });
}

TEST(Options, ReadsEachSpellingOfAFlag) {
  const Options options =
      Read({"--http_port=1", "--grpc-port", "2", "--access_log", "--page", "false", "--host=[::1]",
            "--drain_delay=1.5s", "--admin_port=0", "--allowed_origins=https://a.test, app://b"})
          .value();
  EXPECT_EQ(options.http_port, 1);
  EXPECT_EQ(options.grpc_port, 2);
  EXPECT_TRUE(options.access_log);
  EXPECT_FALSE(options.page);
  EXPECT_EQ(options.host, "::1");
  EXPECT_EQ(options.drain_delay, Milliseconds(1500));
  EXPECT_EQ(options.admin_port, 0);
  EXPECT_THAT(options.allowed_origins, ElementsAre("https://a.test", "app://b"));
}

TEST(Options, AFlagMayBeEmptyRepeatedOrPadded) {
  const Options options =
      Read({"--allowed_origins=", "--http_port=1", "--http_port=010\n", "--page=no"}).value();
  EXPECT_THAT(options.allowed_origins, ElementsAre());
  EXPECT_EQ(options.http_port, 10);
  EXPECT_FALSE(options.page);
}

TEST(Options, AFlagWinsOverItsVariable) {
  const Options options =
      Read({"--http_port=1", "--admin_port=off"},
           {{"SEQUENCE_HTTP_PORT", "nonsense"}, {"SEQUENCE_ADMIN_PORT", "3"}, {"SEQUENCE_GRPC_PORT", "2"}})
          .value();
  EXPECT_EQ(options.http_port, 1);
  EXPECT_EQ(options.grpc_port, 2);
  EXPECT_EQ(options.admin_port, std::nullopt);
}

TEST(Options, APlatformsPortIsTheHttpPortUnlessAnotherIsMeant) {
  EXPECT_EQ(Read({}, {{"PORT", "3"}})->http_port, 3);
  EXPECT_EQ(Read({}, {{"PORT", "3"}, {"SEQUENCE_HTTP_PORT", "2"}})->http_port, 2);
  EXPECT_EQ(Read({"--http_port=1"}, {{"PORT", "3"}})->http_port, 1);
  EXPECT_EQ(Read({}, {{"PORT", ""}})->http_port, Options().http_port);
  EXPECT_EQ(Read({"--grpc_port=3"}, {{"PORT", "3"}})->http_port, Options().http_port);
  EXPECT_EQ(Read({"--grpc_port=8080"}, {{"PORT", "8080"}})->http_port, 0);
  EXPECT_EQ(Read({"--admin_port=8080"}, {{"PORT", "8080"}})->http_port, 0);
  EXPECT_THAT(std::string(Read({}, {{"PORT", "web"}}).status().message()),
              StartsWith("PORT sets --http_port"));
}

TEST(Options, AnEmptyVariableDoesNotTurnKeysOff) {
  EXPECT_THAT(std::string(Read({}, {{"SEQUENCE_KEYS_FILE", ""}}).status().message()),
              StartsWith("SEQUENCE_KEYS_FILE sets --keys_file: must be"));
}

TEST(Options, AnErrorStartsWithTheFlag) {
  const std::pair<const char*, const char*> cases[] = {
      {"--http_port=65536", "--http_port: Value 65536 not in range"},
      {"--http_port", "--http_port: 1 required"},
      {"--http_port=", "--http_port: Value  not in range"},
      {"--keys_file=", "--keys_file: must be"},
      {"--admin_port=-1", "--admin_port: must be"},
      {"--max_connections=0", "--max_connections: Value 0 not in range"},
      {"--drain_delay=5", "--drain_delay: must be a time with its unit"},
      {"--drain_delay=-1s", "--drain_delay: must be"},
      {"--drain_timeout=inf", "--drain_timeout: must be"},
      {"--page=maybe", "--page: must be true or false"},
      {"--log_level=loud", "--log_level: must be"},
      {"--host=", "--host: must be"},
      {"--allowed_origins=https://a.test/", "--allowed_origins: must be"},
      {"--allowed_origins=a.test", "--allowed_origins: must be"},
      {"--allowed_origins=https://*.test", "--allowed_origins: must be"},
      {"--allowed_origins=https://a.test:443", "--allowed_origins: must be"},
      {"--tls_cert_file=a", "--tls_cert_file and --tls_key_file go together"},
      {"--tls_client_ca_file=a", "--tls_client_ca_file needs"},
      {"two\nlines", R"(unknown flag "two\x0Alines")"},
  };
  for (const auto& [argument, error] : cases) {
    EXPECT_THAT(std::string(Read({argument}).status().message()), StartsWith(error));
  }
}

}  // namespace
}  // namespace sequence::service
