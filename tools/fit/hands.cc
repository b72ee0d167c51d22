#include <array>
#include <cmath>

#include "engine/hands/hidden_hands.h"
#include "engine/rules/sequences.h"
#include "tools/fit/fits.h"
#include "tools/fit/least_squares.h"
#include "tools/support/mean.h"

namespace sequence::fit {
namespace {

struct Conditions {
  Seating seating;
  Rules rules;
  // Of the turns with a four on the board, the percentage that is sampled: fewer where games are long.
  int share;
  // Its fours count in groups too, if it has a number for them.
  int table = -1;
};

struct Example {
  const Conditions* conditions;
  View view;
  std::array<Cards, kMaxTeams> next_hands;
  // The fours that each team had before its last turn.
  std::array<CellSet, kMaxTeams> old_fours;
};

// The error in one chance. Those of fours are in a group for each table, the new ones and the old.
struct Error {
  float size;
  int group = -1;
};

constexpr int kPrintedTables = 7;

std::vector<Conditions> PrintedTables() {
  const auto needing = [](int sequences) { return Rules({.sequences_to_win = sequences}); };
  return {{{2, 2}, needing(2), 20, 0}, {{2, 2}, needing(1), 25, 1}, {{2, 2}, needing(3), 8, 2},
          {{4, 2}, needing(2), 18, 3}, {{3, 3}, needing(1), 60, 4}, {{6, 3}, needing(1), 25, 5},
          {{3, 3}, needing(2), 10, 6}};
}

// Their histories are misread more often, so to fit the means of groups would make single chances too sure.
std::vector<Conditions> OtherTables() {
  return {{{4, 4}, PrintedRules(4), 60},     {{4, 4}, PrintedRules(4), 60},
          {{8, 4}, PrintedRules(4), 25},     {{2, 2}, RulesOn({8, 8}, {}), 40},
          {{4, 2}, RulesOn({8, 8}, {}), 20}, {{2, 2}, RulesOn({7, 9}, {.sequences_to_win = 1}), 20}};
}

void AddExamples(const Conditions& conditions, Random random, std::vector<Example>& examples) {
  const auto& [seating, rules, share, number] = conditions;
  std::array<CellSet, kMaxTeams> old_fours;
  for (Table table(rules, seating, random.Next()); !table.over(); table.Play(HardMove(table))) {
    if (table.position().exchanged) continue;
    Example example = {&conditions, WithoutHand(table.MoverView()), {}, old_fours};
    old_fours[table.position().to_move] =
        CellsThatMakeSequences(rules, table.position(), table.position().to_move);
    bool has_four = false;
    for (int turn = table.turns(); turn < table.turns() + seating.teams; ++turn) {
      example.next_hands[turn % seating.teams] = table.ViewFrom(seating.SeatAt(turn)).hand;
      has_four |= !CellsThatMakeSequences(rules, table.position(), turn % seating.teams).empty();
    }
    // A caller need not send the discards.
    if (random.Chance(12)) example.view.discards.clear();
    if (random.Below(has_four ? 100 : 800) < share) examples.push_back(example);
  }
}

void AddErrors(const Example& example, const Tells& tells, std::vector<Error>& errors) {
  // These are the chances that are shown, and that decide games.
  constexpr float kWeightOfFours = 2;
  const auto& [conditions, view, next_hands, old_fours] = example;
  const Rules& rules = conditions->rules;
  const HiddenHands hands(rules, view, tells);
  const int table = view.discards.empty() ? -1 : conditions->table;
  for (Team team = 0; team < view.position.teams; ++team) {
    const Cards& hand = next_hands[team];
    for (const Cell cell : CellsThatMakeSequences(rules, view.position, team)) {
      const bool can = hand.Has(kWildJack) || hand.Has(rules.layout.CardAt(cell));
      errors.push_back({kWeightOfFours * (hands.ChanceToFill(team, {cell}, view.unseen) - (can ? 1.0F : 0)),
                        table < 0 ? -1 : 2 * table + (old_fours[team].Has(cell) ? 1 : 0)});
    }
    // The jacks, and a twelfth of the other cards.
    for (const Card card : view.unseen.distinct()) {
      if (IsJack(card) || (card + view.unseen.size()) % 12 == 0)
        errors.push_back({hands.ChanceOf(team, card, view.unseen) - (hand.Has(card) ? 1.0F : 0)});
    }
  }
}

// Least squares alone would leave a group a few points off, to be a little closer in single cases. So each
// group's mean error counts too, as much as a quarter of all cases.
std::vector<float> WithGroupMeans(const std::vector<Error>& errors) {
  const float weight = std::sqrt(static_cast<float>(errors.size()) / 4);
  std::vector<Mean> groups(size_t{2} * kPrintedTables);
  std::vector<float> sizes;
  sizes.reserve(errors.size() + groups.size());
  for (const auto [size, group] : errors) {
    sizes.push_back(size);
    if (group >= 0) groups[group].Add(size);
  }
  for (const Mean& group : groups)
    sizes.push_back(group.count() > 0 ? weight * static_cast<float>(group.Value()) : 0);
  return sizes;
}

}  // namespace

std::string FitHands(const Plan& plan, bool other_tables) {
  const std::vector<Conditions> all = other_tables ? OtherTables() : PrintedTables();
  const std::vector<Example> examples =
      Gather<Example>(plan.games, plan.threads, [&](int64_t game, std::vector<Example>& found) {
        AddExamples(all[game % all.size()], Random(Mix(plan.seed, game)), found);
      });
  Tells t = FittedTells(all.front().rules.board(), all.front().seating.teams);
  const auto factor = [](std::string_view name, auto& values) { return Field(name, values, 15, 5); };
  const std::vector<Field> fields = {factor("haste", t.haste),
                                     factor("oversight", t.oversight),
                                     {"usual_prospect", t.usual_prospect, 3, 1},
                                     factor("dead", t.dead),
                                     factor("wild", t.wild),
                                     factor("remover", t.remover),
                                     factor("second_wild", t.second_wild),
                                     factor("plain_under_jack", t.plain_under_jack),
                                     factor("plain_passed", t.plain_passed),
                                     factor("wild_passed", t.wild_passed),
                                     factor("plain_built", t.plain_built),
                                     factor("wild_built", t.wild_built),
                                     factor("plain_built_by_jack", t.plain_built_by_jack),
                                     factor("wild_built_by_jack", t.wild_built_by_jack),
                                     factor("plain_unknown", t.plain_unknown),
                                     factor("wild_unknown", t.wild_unknown),
                                     factor("wild_after_sequence", t.wild_after_sequence),
                                     factor("last_copy", t.last_copy),
                                     {"early_four", t.early_four, 200, 0},
                                     factor("wild_per_ten_chips", t.wild_per_ten_chips),
                                     factor("plain_unblocked", t.plain_unblocked),
                                     factor("wild_unblocked", t.wild_unblocked),
                                     factor("remover_unblocked", t.remover_unblocked),
                                     {"saturation", t.saturation, 50, 0}};
  const auto errors = [&] {
    return WithGroupMeans(
        Gather<Error>(std::ssize(examples), plan.threads,
                      [&](int64_t at, std::vector<Error>& found) { AddErrors(examples[at], t, found); }));
  };
  Minimise(fields, errors, plan.rounds);
  return Spell(fields);
}

}  // namespace sequence::fit
