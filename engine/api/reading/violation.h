// Says why a move is illegal.
#pragma once

#include <optional>

#include "engine/api/reading/read_move.h"
#include "engine/api/reading/reader.h"

namespace sequence::api {

// The first rule that the move breaks, or nothing if it is legal. The reading must be free of errors.
std::optional<msg::Violation> FindViolation(const Reading& reading, const Attempt& attempt);

// The same, for a call that fails on an illegal move. `field` is the move's.
std::optional<Error> RefuseIfIllegal(const Reading& reading, const Attempt& attempt, const Field& field);

}  // namespace sequence::api
