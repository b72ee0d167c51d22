// Reads the record of a game, by dealing and replaying it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/api/reading/read_move.h"
#include "engine/api/reading/reader.h"
#include "engine/player/levels.h"
#include "engine/rules/table.h"

namespace sequence::api {

inline constexpr int kGameVersion = 1;

// A game at some point of its record. It keeps a reading in step with it, as that of the mover's own request.
class GameReplay {
 public:
  // Deals, into an empty `reading`. Unset if that then has errors. Both arguments must outlive it.
  static std::optional<GameReplay> Start(const std::optional<msg::Game>& game, Reading& reading);

  // Reads the record's next move, which the reading's hand then holds, or says why it cannot be played.
  std::optional<Error> ReadNext(Attempt& attempt);
  // Plays that move.
  std::optional<Error> PlayNext(const Attempt& attempt);
  // Both, until the record has no more.
  std::optional<Error> PlayToEnd();
  bool at_end() const { return played_ >= std::ssize(sent_->moves); }

  // The same two for a move that is not in the record yet.
  std::optional<Error> ReadNew(const msg::Move& move, const Field& field, Attempt& attempt);
  void PlayNew(const Move& move, int hand_index);

  const Table& table() const { return table_; }
  int played() const { return played_; }
  // Unset for a person's seat.
  const std::optional<Options>& ComputerAt(int seat) const { return computers_[seat]; }
  // With the moves so far, each in its shortest form.
  msg::Game TakeRecord() { return std::move(record_); }

 private:
  GameReplay(const msg::Game& sent, Reading& reading, Table table,
             std::vector<std::optional<Options>> computers);

  std::optional<Error> Read(const msg::Move& move, const Field& field, Attempt& attempt);
  void Play(const Move& move, int hand_index);
  void ShowMoversHand();

  const msg::Game* sent_;
  Reading* reading_;
  Table table_;
  std::vector<std::optional<Options>> computers_;
  msg::Game record_;
  int played_ = 0;
};

}  // namespace sequence::api
