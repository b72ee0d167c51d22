// The network in scalar code, with numbers too wide to overflow.
#pragma once

#include "engine/eval/network.h"

namespace sequence::model {

LogOdds NetworkOutput(network::Parameters weights, const network::Input& input);

}  // namespace sequence::model
