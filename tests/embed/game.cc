// A game in C++17 that plays itself through sequence/opponent.h, and prints each move for test_embedded.py.
#include <iostream>
#include <string>
#include <vector>

#include "sequence/opponent.h"

namespace game = sequence::opponent;

int main() {
  game::Request request;
  request.rules.corners = game::Corners::kBlocked;
  request.strength = 60;
  for (int turn = 0; turn < 20; ++turn) {
    request.position.hand = {"JD", "JS", std::string(1, "23456789TQ"[turn / 2]) + "HC"[turn % 2]};
    const game::Reply reply = game::ChooseMove(request);
    game::ApplyMoveRequest playing;
    playing.rules = request.rules;
    playing.position = request.position;
    playing.move = reply.move;
    const auto played = game::ApplyMove(playing);
    if (!reply.ok() || !played.legal) return 1;
    std::cout << reply.move.card << '|' << reply.move.cell << '|' << reply.explanation.text << '\n';
    request.position = played.position;
    request.position.discards.clear();
  }
}
