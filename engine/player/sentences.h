// Facts in English. Nothing else goes into a sentence, so a front end can write its own from the same facts.
#pragma once

#include <string>

#include "engine/player/explain.h"

namespace sequence {

// Of the facts that are not secret: "Makes four of five, and spends a jack."
std::string TextOf(const Rules& rules, const Facts& facts);

// Of them all: "You make three of five, but leave a rival's four open. The best move blocks a rival's four."
std::string AdviceOf(const Rules& rules, const Facts& facts);

}  // namespace sequence
