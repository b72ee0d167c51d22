#include "engine/player/explain.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "engine/rules/sequences.h"
#include "engine/rules/sort.h"

namespace sequence {
namespace {

// The cells on which each team could make a sequence.
using Fours = std::array<CellSet, kMaxTeams>;

Fours FoursIn(const Rules& rules, const Position& position) {
  Fours fours{};
  for (Team team = 0; team < position.teams; ++team)
    fours[team] = CellsThatMakeSequences(rules, position, team);
  return fours;
}

// What a move does to the board.
struct Effect {
  Move move;
  MoveLines lines;
  Position after;
  Fours fours;
};

class Explainer {
 public:
  Explainer(const Rules& rules, const View& view)
      : rules_(rules),
        view_(view),
        position_(view.position),
        mover_(position_.to_move),
        four_(rules.board().four()),
        open_(rules, view),
        fours_(FoursIn(rules, position_)) {}

  Effect EffectOf(const Move& move) const {
    Position after = position_;
    MakeMove(rules_, after, move);
    return {move, open_.Of(move), after, FoursIn(rules_, after)};
  }

  void AddPublicFacts(const Effect& effect) {
    const Move& move = effect.move;
    if (move.cell == kNoCell) return Add(move.card == kNoCard ? FactKind::kPasses : FactKind::kExchanges);
    if (Wins(rules_, position_, move)) return Add(FactKind::kWins, effect.lines.builds);
    if (Winner(rules_, effect.after)) Add(FactKind::kLoses);
    move.kind == MoveKind::kPlace ? AddPlacement(effect) : AddRemoval(effect);
    if (IsDoubleThreat(effect)) Add(FactKind::kDoubleThreat);
    if (IsJack(move.card)) Add(FactKind::kSpendsJack);
  }

  void AddSecretFacts(const Effect& effect, bool is_best) {
    const Move& move = effect.move;
    // Nothing is at stake any more, or the rest of the turn is still to come.
    if (Winner(rules_, effect.after) || KeepsTurn(rules_, move)) return;
    if (!IsJack(move.card) && (CanPlay(kWildJack) || CanPlay(kRemovingJack))) Add(FactKind::kKeepsJack);
    if (IsJack(move.card) && !is_best && PlainCardDoesAsMuch(effect)) Add(FactKind::kWastesJack);
    const int threats = RivalsWithFours(effect.fours);
    for (Team rival = position_.After(mover_); rival != mover_; rival = position_.After(rival)) {
      const CellSet left = fours_[rival] & effect.fours[rival];
      if (left.empty() || !CanStop(rival, threats)) continue;
      Add(FactKind::kLeavesFour, FourAt(rival, left.First(), effect.after));
      if (is_best) Add(FactKind::kWorthTheRisk);
      return;
    }
    for (Team rival = position_.After(mover_); rival != mover_; rival = position_.After(rival)) {
      const CellSet left = fours_[rival] & effect.fours[rival];
      if (!left.empty()) Add(FactKind::kCannotBlock, FourAt(rival, left.First(), effect.after));
    }
  }

  void AddComparison(const Effect& played, const Review& review) {
    if (review.best.move.kind == MoveKind::kExchange) Add(FactKind::kBestExchanges);
    const Effect best = EffectOf(review.then.value_or(review.best).move);
    if (Wins(rules_, position_, best.move)) return Add(FactKind::kBestWins, best.lines.builds);
    if (review.wastes_jack) Add(FactKind::kWastesJack);
    if (IsJack(played.move.card) && !IsJack(best.move.card)) Add(FactKind::kBestKeepsJack);
    const auto [builds, blocks] = best.lines;
    if (best.move.sequences.size() > played.move.sequences.size()) {
      Add(FactKind::kBestMakesSequence, builds);
    } else if (IsDoubleThreat(best) && !IsDoubleThreat(played)) {
      Add(FactKind::kBestDoubleThreat);
    } else if (builds.chips > played.lines.builds.chips) {
      Add(FactKind::kBestBuilds, builds);
    }
    const bool stops_more = (RivalsWithFours(played.fours) & ~RivalsWithFours(best.fours)) != 0;
    if (blocks.chips > played.lines.blocks.chips || (stops_more && blocks.chips > 0))
      Add(best.move.kind == MoveKind::kPlace ? FactKind::kBestBlocks : FactKind::kBestTakesChip, blocks);
    if (std::ranges::none_of(facts_, [](const Fact& fact) { return fact.kind >= FactKind::kBestWins; }))
      Add(LinesTouchedBy(best.move) > LinesTouchedBy(played.move) ? FactKind::kBestHasMoreLines
                                                                  : FactKind::kBestHasBetterOdds);
  }

  Explanation Finish(const Effect& effect) {
    // The kinds are declared in order of importance, but a fuller line matters more than a shorter one.
    const bool blocks_first = effect.lines.blocks.chips > effect.lines.builds.chips;
    SortBy(facts_, [&](const Fact& fact) {
      const bool early = blocks_first && fact.kind == FactKind::kBlocks;
      return std::tuple(early ? FactKind::kBuilds : fact.kind, !early);
    });
    return {ReasonFor(rules_, position_, effect.move, effect.lines), effect.lines, facts_};
  }

 private:
  void Add(FactKind kind, const OpenLine& line = {}) {
    if (std::ranges::count(facts_, kind, &Fact::kind) == 0) facts_.push_back({kind, line});
  }

  void AddPlacement(const Effect& effect) {
    const auto [builds, blocks] = effect.lines;
    if (const int made = effect.move.sequences.size(); made > 0) {
      Add(made == 1 ? FactKind::kMakesSequence : FactKind::kMakesSequences, builds);
      if (SequencesNeeded(rules_, effect.after, mover_) == 1) Add(FactKind::kOneFromWinning);
    } else if (builds.chips > 0) {
      Add(builds.chips == four_ ? FactKind::kMakesFour : FactKind::kBuilds, builds);
    } else if (blocks.chips == 0) {
      Add(open_.OwnThrough(effect.move.cell).team == kNoTeam ? FactKind::kWaits : FactKind::kStartsLine);
    }
    if (blocks.chips > 0) Add(blocks.chips == four_ ? FactKind::kBlocksFour : FactKind::kBlocks, blocks);
  }

  void AddRemoval(const Effect& effect) {
    const OpenLine& taken = effect.lines.blocks;
    Add(taken.chips > four_    ? FactKind::kBreaksSequence
        : taken.chips == four_ ? FactKind::kBreaksFour
                               : FactKind::kTakesChip,
        taken);
    if (const OpenLine freed = open_.OwnThrough(effect.move.cell); freed.chips >= 3)
      Add(FactKind::kFreesLine, freed);
    const Team owner = position_.OwnerOf(effect.move.cell);
    for (Team rival = position_.After(mover_); rival != mover_; rival = position_.After(rival)) {
      if (rival != owner && effect.fours[rival].Has(effect.move.cell))
        Add(FactKind::kOpensFour, FourAt(rival, effect.move.cell, effect.after));
    }
  }

  bool IsDoubleThreat(const Effect& effect) const {
    return effect.fours[mover_].size() >= 2 && !fours_[mover_].Contains(effect.fours[mover_]);
  }

  OpenLine FourAt(Team team, Cell cell, Position position) const {
    position.to_move = team;
    return {team, SequencesMadeAt(rules_, position, cell).First(), four_};
  }

  // A bit for each.
  int RivalsWithFours(const Fours& fours) const {
    int rivals = 0;
    for (Team team = 0; team < position_.teams; ++team)
      rivals |= team != mover_ && !fours[team].empty() ? 1 << team : 0;
    return rivals;
  }

  bool CanPlay(Card card) const {
    return view_.hand.Has(card) && !TargetsOf(rules_, position_, card).empty();
  }

  // Whether some move leaves `rival` no four, and gives none to a team that is not among `threats`.
  bool CanStop(Team rival, int threats) const {
    // Only the breaking of a sequence reaches beyond its own lines.
    const CellSet near = rules_.board().CellsCoveredBy(rules_.board().LineSetThrough(fours_[rival].First())) |
                         position_.locked;
    for (const Card card : view_.hand.distinct()) {
      for (const Cell cell :
           TargetsOf(rules_, position_, card) & (card == kRemovingJack ? near : fours_[rival])) {
        Position after = position_;
        MakeMove(rules_, after, PlayAt(rules_, position_, card, cell));
        if ((RivalsWithFours(FoursIn(rules_, after)) & (~threats | 1 << rival)) == 0) return true;
      }
    }
    return false;
  }

  bool PlainCardDoesAsMuch(const Effect& jack) const {
    for (const Card card : view_.hand.distinct()) {
      for (const Cell cell : IsJack(card) ? CellSet() : TargetsOf(rules_, position_, card)) {
        const Effect plain = EffectOf(PlayAt(rules_, position_, card, cell));
        if (plain.move.sequences.size() >= jack.move.sequences.size() &&
            plain.lines.builds.chips >= jack.lines.builds.chips &&
            plain.lines.blocks.chips >= jack.lines.blocks.chips &&
            plain.fours[mover_].size() >= jack.fours[mover_].size() &&
            (RivalsWithFours(plain.fours) & ~RivalsWithFours(jack.fours)) == 0) {
          return true;
        }
      }
    }
    return false;
  }

  // The lines through a placement that some team could still fill.
  int LinesTouchedBy(const Move& move) const {
    return move.kind == MoveKind::kPlace ? open_.CountThrough(move.cell) : 0;
  }

  const Rules& rules_;
  const View& view_;
  const Position& position_;
  const Team mover_;
  const int four_;
  const OpenLines open_;
  const Fours fours_;  // before the move
  Facts facts_;
};

}  // namespace

bool IsSecret(FactKind kind) {
  using enum FactKind;
  return kind == kWastesJack || kind == kLeavesFour || kind >= kCannotBlock;
}

Reason ReasonFor(const Rules& rules, const Position& position, const Move& move, const MoveLines& lines) {
  if (!move.sequences.empty()) return Wins(rules, position, move) ? Reason::kWins : Reason::kMakesSequence;
  if (move.kind == MoveKind::kExchange) return Reason::kDeadCard;
  if (move.kind == MoveKind::kPass) return Reason::kNoMove;
  if (move.kind == MoveKind::kRemove) return Reason::kBreaksLine;
  const bool blocks = lines.blocks.chips >= 3 || (lines.blocks.chips == 2 && lines.builds.chips < 3);
  return blocks ? Reason::kBlocks : Reason::kBuilds;
}

Explanation ExplainToTable(const Rules& rules, const View& view, const Move& move) {
  Explainer explainer(rules, view);
  const Effect effect = explainer.EffectOf(move);
  explainer.AddPublicFacts(effect);
  return explainer.Finish(effect);
}

Explanation Explain(const Rules& rules, const View& view, const Move& move, bool is_best) {
  Explainer explainer(rules, view);
  const Effect effect = explainer.EffectOf(move);
  explainer.AddPublicFacts(effect);
  explainer.AddSecretFacts(effect, is_best);
  return explainer.Finish(effect);
}

Explanation ExplainPlayed(const Rules& rules, const View& view, const Review& review) {
  const bool is_best = review.played.move == review.best.move;
  Explainer explainer(rules, view);
  const Effect effect = explainer.EffectOf(review.played.move);
  explainer.AddPublicFacts(effect);
  explainer.AddSecretFacts(effect, is_best);
  if (!is_best) explainer.AddComparison(effect, review);
  return explainer.Finish(effect);
}

}  // namespace sequence
