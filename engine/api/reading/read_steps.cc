#include "engine/api/reading/read_steps.h"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/api/reading/read_cards.h"
#include "engine/api/reading/violation.h"

namespace sequence::api {
namespace {

class Replay {
 public:
  Replay(Reading& reading, Record& record, int hand_size)
      : reading_(reading),
        record_(record),
        problems_(reading.problems),
        position_(reading.view.position),
        first_deck_(std::max(reading.rules.layout.deck().size() - reading.view.players * hand_size, 0)),
        reshuffled_(reading.sent->reshuffled),
        turns_since_flag_(reshuffled_ ? 0 : kMaxSteps),
        warned_of_discards_(reading.dropped_discards > 0) {}

  std::optional<Error> Play(const msg::Step& step, int index) {
    const Field field{"steps", index};
    const Field move_field{"move", -1, &field};
    FollowShuffle(step);
    FindPlayer(step, field);
    ReadHand(step.hand, {"hand", -1, &field}, reading_);
    Attempt played = ReadMove(step.move, move_field, reading_);
    if (!problems_.ok()) return problems_.ToError();
    if (step.hand.empty() && played.face != kNoFace) {
      // The mover is taken to have held what it played.
      reading_.hand = {{&step.move->card, 1}};
      reading_.hand.faces.push_back(played.face);
      played.hand_index = 0;
    }
    if (std::optional<Error> error = RefuseIfIllegal(reading_, played, move_field)) return error;

    Cards& kept = kept_[*player_];
    if (!step.hand.empty()) {
      CountCards(field);
      record_.steps.push_back({reading_.view, played.move, NewCards(kept, field)});
      record_.sent.push_back({index, *player_, reading_.hand, played});
      kept = reading_.view.hand;
    }
    if (played.hand_index >= 0) {
      reading_.discards.push_back(static_cast<int8_t>(reading_.hand.faces[played.hand_index]));
      if (kept.Has(played.move.card)) kept.Remove(played.move.card);
    }
    const Team mover = position_.to_move;
    MakeMove(reading_.rules, position_, played.move);
    if (!position_.exchanged) {
      player_.reset();
      ++turns_[mover];
      ++turns_since_flag_;
    }
    return std::nullopt;
  }

 private:
  // A caller may leave the flag set, on all steps or on one player's. No deck runs out in a round, so such a
  // flag tells of another shuffle only once more cards have been played than the deck had.
  void FollowShuffle(const msg::Step& step) {
    if (!step.reshuffled) return;
    const int players = reading_.view.players;
    const bool stayed_set = std::exchange(turns_since_flag_, 0) <= players + kMaxTeams;
    auto& discards = reading_.discards;
    // Any beyond the one that found the deck empty came after the shuffle, in steps that had no flag.
    if (!stayed_set || std::ssize(discards) > first_deck_)
      discards.erase(discards.begin(), discards.begin() + std::min(std::ssize(discards), first_deck_ + 1));
    reshuffled_ = true;
  }

  void FindPlayer(const msg::Step& step, const Field& field) {
    const Seating seating = {reading_.view.players, position_.teams};
    const Team team = position_.to_move;
    if (!step.player) {
      player_ = player_.value_or(seating.SeatAt(team + seating.teams * turns_[team]));
    } else if (*step.player >= 0 && *step.player < seating.players) {
      if (*step.player % seating.teams != team) {
        problems_.Add(
            ProblemKind::kContradiction, {"player", -1, &field},
            "seat {} plays for team {}, but it is the turn of {}; seat s plays for team s mod {}, and "
            "position.toMove says which team starts",
            *step.player, *step.player % seating.teams, reading_.NameTeam(team), seating.teams);
      }
      player_ = step.player;
      turns_[team] = *step.player / seating.teams;
    } else {
      problems_.Add(ProblemKind::kOutOfRange, {"player", -1, &field},
                    "there is no player {}; send a number from 0 to {}, or raise position.players",
                    *step.player, seating.players - 1);
    }
  }

  void CountCards(const Field& field) {
    if (CountUnseenCards(reshuffled_, reading_) || std::exchange(warned_of_discards_, true)) return;
    problems_.Add(ProblemKind::kTooManyCopies, {"reshuffled", -1, &field},
                  "by this step the hands and the cards played are more than the game has, so the oldest "
                  "discards are ignored; check the cards, and set this on the first step after a shuffle");
  }

  Cards NewCards(const Cards& kept, const Field& field) {
    Cards drawn = reading_.view.hand;
    for (const Card card : kept.distinct()) {
      const int copies = std::min(kept.Count(card), drawn.Count(card));
      for (int copy = 0; copy < copies; ++copy) drawn.Remove(card);
      if (copies == kept.Count(card) || std::exchange(warned_of_hands_, true)) continue;
      problems_.Add(ProblemKind::kChangedHand, {"hand", -1, &field},
                    "lacks {}, which this player held and has not played, so its luck is unsure; if partners "
                    "play, send position.players, and `player` where they do not take turns",
                    IsJack(card) ? std::string(reading_.labels.Jack()) : reading_.labels.Mention(card));
    }
    return drawn;
  }

  Reading& reading_;
  Record& record_;
  Problems& problems_;
  Position& position_;
  ptrdiff_t first_deck_;  // the cards that were left after the deal
  bool reshuffled_;
  int turns_since_flag_;       // since a step had `reshuffled`
  std::optional<int> player_;  // whose turn is under way
  std::array<int, kMaxTeams> turns_{};
  // By player: what is known to be left of its hand.
  std::array<Cards, kMaxPlayers> kept_;
  // One slip in a record shows at every later step.
  bool warned_of_discards_;
  bool warned_of_hands_ = false;
};

// Hands only ever shrink, and only in a game that never reshuffles.
int DealtHandSize(std::span<const msg::Step> steps, const Reading& reading) {
  const auto first = std::ranges::find_if(steps, [](const msg::Step& step) { return !step.hand.empty(); });
  return first == steps.end() || reading.rules.hand_size > 0
             ? HandSizeFor(reading.rules, reading.view.players)
             : static_cast<int>(first->hand.size());
}

}  // namespace

std::optional<Error> ReadSteps(std::span<const msg::Step> steps, Reading& reading, Record& record) {
  if (!reading.problems.CheckLength({"steps"}, steps.size(), kMaxSteps, "steps"))
    return reading.problems.ToError();
  Replay replay(reading, record, DealtHandSize(steps, reading));
  for (int index = 0; const msg::Step& step : steps) {
    if (std::optional<Error> error = replay.Play(step, index++)) return error;
  }
  reading.hand = {};
  return std::nullopt;
}

}  // namespace sequence::api
