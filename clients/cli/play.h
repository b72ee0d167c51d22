// `sequence play`: a game in the terminal.
#pragma once

#include <filesystem>
#include <optional>

#include "engine/api/error.h"
#include "engine/gen/methods.h"

namespace sequence::cli {

// A person against the computer, with a seed of its own.
msg::Game NewGame(std::optional<int> strength);

// Plays on until the game or standard input ends, and keeps the record in `save` unless that is empty. Gives
// the error if the record is refused, and throws if it cannot be saved.
std::optional<api::Error> PlayInTerminal(msg::Game game, const std::filesystem::path& save, bool colour);

}  // namespace sequence::cli
