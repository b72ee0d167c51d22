#include "engine/player/dial.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "engine/eval/score.h"
#include "engine/player/explain.h"
#include "engine/player/open_lines.h"
#include "engine/rules/random.h"
#include "engine/rules/static_vector.h"

namespace sequence {
namespace {

// Rates are in thousandths.
constexpr int kAlways = 1000;

constexpr std::array<int, kDialPoints * (1 + EnumInfo<Style>::kValues.size())> kErrorRates = {
#include "engine/fitted/dial.inc"
};
// From this rate up it always completes a sequence at once.
constexpr int kRushingRate = 400;
// At the full rate: the width of the error in judging a move, and how much of a jack's worth is forgotten.
constexpr LogOdds kNoise = kLogOddsUnit * 6 / 10;
constexpr LogOdds kJackHaste = kLogOddsUnit * 8 / 10;

// A style is whole up to this strength, and then fades.
constexpr int kStyledStrength = 75;
// What a whole style adds to a move that is to its taste.
constexpr LogOdds kTasteForLines = kLogOddsUnit * 15 / 100;
constexpr LogOdds kTasteForJacks = kLogOddsUnit * 15 / 10;

// What goes wrong in one turn. Each oversight happens at the rate.
class Errors {
 public:
  Errors(const Board& board, int strength, std::optional<Style> style, uint64_t seed)
      : board_(board),
        rate_(ErrorRateAt(strength, style)),
        style_(style),
        styled_(std::min(kAlways, kAlways * (kMaxStrength - strength) / (kMaxStrength - kStyledStrength))),
        seed_(seed) {}

  bool Overlooks(const Move& move, const MoveLines& lines) const {
    if (!move.sequences.empty()) return false;
    // A four is so plain to see that it takes two oversights to miss one.
    if (lines.blocks.chips >= board_.four()) return Happens(Kind::kRivals) && Happens(Kind::kFour);
    const bool defends = lines.blocks.chips > lines.builds.chips;
    // A gambler sees every use for a jack, and the other styles are slow to see any.
    if (style_ && IsJack(move.card)) return style_ != Style::kGambler && Shows(Kind::kThrift);
    if (defends && style_ != Style::kBlocker && Happens(Kind::kRivals)) return true;
    const OpenLine& line = defends ? lines.blocks : lines.builds;
    const Direction direction = board_.DirectionOf(line.line);
    const bool diagonal =
        line.chips > 0 && (direction == Direction::kDownLeft || direction == Direction::kDownRight);
    return (diagonal && Happens(Kind::kDiagonal, static_cast<int>(direction))) ||
           (!IsJack(move.card) && Happens(Kind::kCell, move.cell));
  }

  // Whether it takes a sequence without asking what else is urgent, or what a jack could do later.
  bool Rushes() const { return Draw(Kind::kRush).Below(kRushingRate) < rate_; }

  LogOdds Misjudgement(const Move& move, const MoveLines& lines) const {
    const int noise = Draw(Kind::kJudgement, move.cell).Below(kNoise) - kNoise / 2;
    // A style has its own way with jacks.
    const bool hasty = IsJack(move.card) && lines.blocks.chips < board_.four() && !style_;
    return (noise + (hasty ? kJackHaste : 0)) * rate_ / kAlways;
  }

  LogOdds Taste(const Move& move, Reason reason) const {
    if (!style_) return 0;
    const bool blocks = reason == Reason::kBlocks || reason == Reason::kBreaksLine;
    if (style_ == Style::kGambler) return IsJack(move.card) ? kTasteForJacks * styled_ / kAlways : 0;
    if (IsJack(move.card)) return 0;
    return blocks == (style_ == Style::kBlocker) ? kTasteForLines * styled_ / kAlways : 0;
  }

 private:
  enum class Kind : uint8_t { kCell, kDiagonal, kRivals, kFour, kRush, kJudgement, kThrift };

  Random Draw(Kind kind, int which = 0) const {
    return Random(Mix(Mix(seed_, static_cast<int>(kind)), which));
  }
  bool Happens(Kind kind, int which = 0) const { return Draw(kind, which).Below(kAlways) < rate_; }
  bool Shows(Kind kind) const { return Draw(kind).Below(kAlways) < styled_; }

  const Board& board_;
  int rate_;
  std::optional<Style> style_;
  int styled_;  // how much of it shows
  uint64_t seed_;
};

bool IsPlain(const Move& move) { return move.kind == MoveKind::kPlace && !IsJack(move.card); }

bool IsNextTo(const CellSet& chips, Cell cell) {
  for (int row = std::max(RowOf(cell) - 1, 0); row <= std::min(RowOf(cell) + 1, kMaxSide - 1); ++row) {
    for (int column = std::max(ColumnOf(cell) - 1, 0); column <= std::min(ColumnOf(cell) + 1, kMaxSide - 1);
         ++column) {
      if (chips.Has(CellAt(row, column))) return true;
    }
  }
  return false;
}

// How plainly an onlooker sees the purpose of a placement.
enum class Clarity : uint8_t { kNone, kDistantTwo, kClear };

Clarity ClarityOf(const Move& move, const MoveLines& lines, const CellSet& chips) {
  const int fullest = std::max(lines.builds.chips, lines.blocks.chips);
  if (fullest == 0) return Clarity::kNone;
  return fullest > 2 || IsNextTo(chips, move.cell) ? Clarity::kClear : Clarity::kDistantTwo;
}

// The most that the plain cards of a hand can do.
struct PlainBest {
  int builds = 2;  // no jack is spent on a two
  int blocks = 2;
  Clarity clarity = Clarity::kNone;
};

// Worst first.
enum class Standing : uint8_t { kLosesAtOnce, kNeedlessJack, kPointless, kOverlooked, kNoticed };

// The player picks the move with the greatest.
struct Priority {
  // Only while it rushes: the sequences that the move makes, and of as many a plain card before a jack.
  int sequences = 0;
  bool keeps_jack = false;
  Standing standing;
  LogOdds worth = 0;

  friend auto operator<=>(const Priority&, const Priority&) = default;
};

using AllLines = StaticVector<MoveLines, kMaxRatedMoves>;

AllLines LinesOfEach(const Rules& rules, const View& view, std::span<const RatedMove> moves) {
  const OpenLines open(rules, view);
  AllLines lines;
  for (const RatedMove& each : moves) lines.push_back(open.Of(each.move));
  return lines;
}

uint32_t SensibleAmong(const Rules& rules, const View& view, std::span<const RatedMove> moves,
                       const AllLines& lines) {
  const CellSet chips = view.position.Taken() | FreeCells(rules);
  PlainBest plain;
  for (size_t i = 0; i < moves.size(); ++i) {
    if (!IsPlain(moves[i].move)) continue;
    plain = {std::max(plain.builds, lines[i].builds.chips), std::max(plain.blocks, lines[i].blocks.chips),
             std::max(plain.clarity, ClarityOf(moves[i].move, lines[i], chips))};
  }
  uint32_t sensible = 1;
  for (size_t i = 1; i < moves.size(); ++i) {
    const auto& [builds, blocks] = lines[i];
    if (IsPlain(moves[i].move) ? ClarityOf(moves[i].move, lines[i], chips) == plain.clarity
                               : builds.chips > plain.builds || blocks.chips > plain.blocks) {
      sensible |= 1U << i;
    }
  }
  return sensible;
}

}  // namespace

int ErrorRateAt(int strength, std::optional<Style> style) {
  const int* rates = &kErrorRates[kDialPoints * (style ? 1 + static_cast<size_t>(*style) : 0)];
  const int below = rates[strength / 10];
  return below + (rates[(strength + 9) / 10] - below) * (strength % 10) / 10;
}

uint32_t SensibleMoves(const Rules& rules, const View& view, std::span<const RatedMove> moves) {
  return SensibleAmong(rules, view, moves, LinesOfEach(rules, view, moves));
}

size_t PickAtStrength(const Rules& rules, const View& view, std::span<const RatedMove> moves, int strength,
                      std::optional<Style> style, int64_t seed) {
  if (strength == kMaxStrength || moves.front().score == 1 || KeepsTurn(rules, moves.front().move)) return 0;
  const AllLines lines = LinesOfEach(rules, view, moves);
  const uint32_t sensible_moves = SensibleAmong(rules, view, moves, lines);
  const Errors errors(rules.board(), strength, style, MixWithView(seed, view));
  const auto priority_of = [&](size_t i) -> Priority {
    const Move& move = moves[i].move;
    const LogOdds worth = LogOddsOf(static_cast<Score>(moves[i].score * kWon));
    if (moves[i].score == -1) return {.standing = Standing::kLosesAtOnce};
    if (!move.sequences.empty() && errors.Rushes())
      return {move.sequences.size(), IsPlain(move), Standing::kNoticed, worth};
    const bool sensible = (sensible_moves >> i & 1) != 0;
    const LogOdds taste = errors.Taste(move, ReasonFor(rules, view.position, move, lines[i]));
    const LogOdds error = errors.Misjudgement(move, lines[i]);
    if (sensible && !errors.Overlooks(move, lines[i]))
      return {.standing = Standing::kNoticed, .worth = worth + error + taste};
    // Having noticed nothing, it makes one of the weakest moves that still have a purpose. The best of them
    // would leave the weak end of the scale out of reach.
    if (sensible && IsPlain(move))
      return {.standing = Standing::kOverlooked, .worth = error / 4 - worth + taste};
    return {.standing = IsJack(move.card) ? Standing::kNeedlessJack : Standing::kPointless, .worth = worth};
  };
  size_t picked = 0;
  Priority greatest = priority_of(0);
  for (size_t i = 1; i < moves.size(); ++i) {
    if (const Priority other = priority_of(i); other > greatest)
      std::tie(picked, greatest) = std::tie(i, other);
  }
  return picked;
}

}  // namespace sequence
