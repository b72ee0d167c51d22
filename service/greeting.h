#pragma once

#include <string>

#include "service/options.h"
#include "service/server.h"

namespace sequence::service {

// The addresses, and a first call to paste. Scripts read the ports from the first line, so its form is fixed.
std::string Greeting(const Options& options, const Ports& ports);

}  // namespace sequence::service
