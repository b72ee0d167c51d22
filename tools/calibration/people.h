// Players who stand in for people: each plays unlike HARD in some way of its own.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/rules/moves.h"
#include "engine/rules/random.h"
#include "engine/rules/view.h"

namespace sequence::calibration {

struct Person {
  std::string name;
  std::function<Move(const Rules&, const View&, Random&)> choose;
};

// Some have habits that training draws from. The others, marked with a star, it has never met.
const std::vector<Person>& People();

}  // namespace sequence::calibration
