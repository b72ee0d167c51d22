#include "service/greeting.h"

#include "absl/strings/str_cat.h"
#include "service/http/page.h"
#include "service/net/listener.h"

namespace sequence::service {
namespace {

constexpr char kRequest[] = R"('{"position": {"hand": ["2H", "5C", "9D", "10S", "QH", "KC", "JD"]}}')";
constexpr char kMethod[] = "sequence.v1.OpponentService/ChooseMove";

}  // namespace

std::string Greeting(const Options& options, const Ports& ports) {
  const bool tls = !options.tls_cert_file.empty();
  const std::string host = ReachableHost(options.host);
  const std::string site = absl::StrCat(tls ? "https://" : "http://", JoinHostPort(host, ports.http));
  const std::string probes = ports.admin ? "http://" + JoinHostPort(host, *ports.admin) : site;
  const char* key = options.keys_file.empty() ? "" : R"( -H "Authorization: Bearer $KEY")";

  std::string text = absl::StrCat("sequence-server " SEQUENCE_VERSION " listening: grpc_port=", ports.grpc,
                                  " http_port=", ports.http);
  if (ports.admin) absl::StrAppend(&text, " admin_port=", *ports.admin);
  text += '\n';
  if (!options.greeting) return text;
  text += '\n';
  if (options.page && !PageFiles().empty()) absl::StrAppend(&text, "Play:     ", site, "/\n");
  absl::StrAppend(&text, "Metrics:  ", probes, "/metrics\n\nAsk for a move, as JSON or over gRPC:\n");
  absl::StrAppend(&text, "  curl", key, " -d ", kRequest, " ", site, "/", kMethod, "\n");
  absl::StrAppend(&text, "  grpcurl", tls ? "" : " -plaintext", key, " -d ", kRequest, " ",
                  JoinHostPort(host, ports.grpc), " ", kMethod, "\n\n");
  return text;
}

}  // namespace sequence::service
