// The kinds of value that a flag can have. Abseil's flags are globals, read no ranges, and know nothing of
// the environment, hence these.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "service/runtime/clock.h"
#include "service/runtime/log.h"

namespace sequence::service {

// A variable that can be set from text.
struct FlagValue {
  std::string shown;     // its present value, as one would write it
  std::string expected;  // completes "must be ..."
  std::function<bool(const std::string&)> set;
  bool is_switch = false;  // the flag alone means true
};

FlagValue Switch(bool& value);
FlagValue Number(int& value, int least, int most);
FlagValue PortOrOff(std::optional<int>& value);
FlagValue Duration(Milliseconds& value, Milliseconds least);
FlagValue Host(std::string& value);
FlagValue Path(std::string& value);
FlagValue Origins(std::vector<std::string>& value);
FlagValue LogLevel(Severity& value);

}  // namespace sequence::service
