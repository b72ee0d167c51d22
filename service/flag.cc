#include "service/flag.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/time/time.h"

namespace sequence::service {
namespace {

constexpr int kMaxPort = 65535;
constexpr Milliseconds kLongest = std::chrono::hours(24);

std::string Show(Milliseconds duration) {
  return duration.count() == 0 ? "0s" : absl::FormatDuration(absl::FromChrono(duration));
}

bool ReadNumber(const std::string& text, int least, int most, int& number) {
  return absl::SimpleAtoi(text, &number) && number >= least && number <= most;
}

// A browser sends scheme://host[:port] and no more, so anything else could never match.
bool IsOrigin(const std::string& text) {
  const std::pair<std::string, std::string> parts = absl::StrSplit(text, absl::MaxSplits("://", 1));
  const auto& [scheme, host] = parts;
  const bool default_port =
      (scheme == "http" && host.ends_with(":80")) || (scheme == "https" && host.ends_with(":443"));
  return !scheme.empty() && !host.empty() && host.find_first_of("/*?# ") == std::string::npos &&
         !default_port;
}

}  // namespace

FlagValue Switch(bool& value) {
  return {.shown = value ? "true" : "false",
          .expected = "true or false",
          .set = [&value](const std::string& text) { return absl::SimpleAtob(text, &value); },
          .is_switch = true};
}

FlagValue Number(int& value, int least, int most) {
  return {.shown = absl::StrCat(value),
          .expected = absl::StrCat("a whole number from ", least, " to ", most),
          .set = [=, &value](const std::string& text) { return ReadNumber(text, least, most, value); }};
}

FlagValue PortOrOff(std::optional<int>& value) {
  return {.shown = value ? absl::StrCat(*value) : "off",
          .expected = absl::StrCat("off, or a whole number from 0 to ", kMaxPort),
          .set = [&value](const std::string& text) {
            value.reset();
            return text == "off" || ReadNumber(text, 0, kMaxPort, value.emplace());
          }};
}

FlagValue Duration(Milliseconds& value, Milliseconds least) {
  return {.shown = Show(value),
          .expected =
              absl::StrCat("a time with its unit, such as 5s, from ", Show(least), " to ", Show(kLongest)),
          .set = [least, &value](const std::string& text) {
            absl::Duration duration;
            if (!absl::ParseDuration(text, &duration)) return false;
            value = absl::ToChronoMilliseconds(duration);
            return value >= least && value <= kLongest;
          }};
}

FlagValue Host(std::string& value) {
  return {.shown = value,
          .expected = "an address or a host name, such as 0.0.0.0 or ::",
          .set = [&value](const std::string& text) {
            const bool bracketed = text.starts_with('[') && text.ends_with(']');
            value = bracketed ? text.substr(1, text.size() - 2) : text;
            return !value.empty() && std::ranges::all_of(value, absl::ascii_isgraph);
          }};
}

// An empty path is refused: --keys_file=$UNSET must not quietly start a server without keys.
FlagValue Path(std::string& value) {
  return {.shown = value, .expected = "the path of a file", .set = [&value](const std::string& text) {
            value = text;
            return !text.empty();
          }};
}

FlagValue Origins(std::vector<std::string>& value) {
  return {.shown = absl::StrJoin(value, ","),
          .expected =
              "* or a list such as https://example.com,http://localhost:3000, with no path or default port",
          .set = [&value](const std::string& text) {
            value = absl::StrSplit(text, absl::ByAnyChar(", "), absl::SkipEmpty());
            return std::ranges::all_of(value,
                                       [](const std::string& one) { return one == "*" || IsOrigin(one); });
          }};
}

FlagValue LogLevel(Severity& value) {
  static constexpr std::array kNames = {"debug", "info", "warning", "error"};
  return {.shown = kNames[static_cast<int>(value)],
          .expected = "debug, info, warning or error",
          .set = [&value](const std::string& text) {
            const auto* const found = std::ranges::find(kNames, absl::AsciiStrToLower(text));
            if (found != kNames.end()) value = static_cast<Severity>(found - kNames.begin());
            return found != kNames.end();
          }};
}

}  // namespace sequence::service
