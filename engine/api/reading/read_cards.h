// Reads `position.hand` and `position.discards`, and works out which cards are still unseen.
#pragma once

#include <span>
#include <string>

#include "engine/api/reading/reader.h"

namespace sequence::api {

// The rules, the chips and the number of players must have been read.
void ReadCards(Purpose purpose, Reading& reading);

// ReadSteps calls the next two again at each step of a game.

// Replaces the hand, which then refers to `spellings`. False if it cannot be read.
bool ReadHand(std::span<const std::string> spellings, const Field& field, Reading& reading);
// Works out the view's unseen cards and last card, from the hand, the discards and the chips. False if
// they hold more copies of a card than the decks do.
bool CountUnseenCards(bool reshuffled, Reading& reading);

}  // namespace sequence::api
