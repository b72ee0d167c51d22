// A whole game, written the slow and obvious way from what docs/games.md says of a record.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tests/engine/model/model_rules.h"

namespace sequence::model {

class Game {
 public:
  Game(const Rules& rules, int players, int teams, int first, uint64_t seed, std::vector<std::string> listed);

  // A legal move with the first copy of that card, or a pass with none.
  void Play(MoveKind kind, const std::string& card, Cell cell);

  Card JobOf(const std::string& card) const;
  std::set<model::Play> LegalPlaysOf(int seat) const;
  int SeatToMove() const;
  std::optional<Team> Winner() const;
  bool IsDrawn() const;

  Position position;
  std::vector<std::vector<std::string>> hands;
  std::vector<std::string> pile;
  std::vector<std::string> discards;
  bool reshuffled = false;
  int turns = 0;

 private:
  void StackCustomCards();
  void Shuffle();
  std::string Draw();
  bool HasRoom(Team team, std::vector<Five> sequences, size_t from) const;

  Rules rules_;
  int first_;
  uint64_t seed_;
  uint64_t numbers_used_ = 0;
  std::vector<std::string> listed_;
  int moves_ = 0;
};

}  // namespace sequence::model
