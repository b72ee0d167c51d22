// Steps through a card's spelling.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/api/reading/card_words.h"
#include "engine/api/text.h"

namespace sequence::api {

// Unlike <cctype>, these do not follow the program's locale.
constexpr bool IsDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool IsUpper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool IsLower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool IsLetter(char c) { return IsUpper(c) || IsLower(c); }
constexpr bool IsSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// A place in a spelling. It is copied in order to try a reading and go back.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(text) {}

  size_t offset() const { return at_; }
  bool AtEnd() const { return at_ == text_.size(); }
  char Next() const { return At(at_); }
  char Last(size_t back = 1) const { return At(at_ - back); }

  // Steps over `word`, which is in lower case, and over a variation selector after it.
  bool Take(std::string_view word) {
    for (size_t i = 0; i < word.size(); ++i) {
      if (ToLower(At(at_ + i)) != word[i]) return false;
    }
    at_ += word.size();
    if (Rest().starts_with("\uFE0F") || Rest().starts_with("\uFE0E")) at_ += 3;
    return true;
  }

  // Calls `then(meaning, rest)` for each of `words` that stands here, until that returns true.
  bool AnyWord(std::span<const Word> words, const auto& then) const {
    const char first = ToLower(Next());
    for (const Word& word : words) {
      if (word.text[0] != first) continue;
      if (Cursor rest = *this; rest.Take(word.text) && then(word.meaning, rest)) return true;
    }
    return false;
  }

  // Steps over a run of digits. A long one comes back as 100.
  std::optional<int> TakeNumber() {
    int number = 0;
    const size_t start = at_;
    for (; IsDigit(Next()); ++at_) number = at_ - start < 2 ? 10 * number + (Next() - '0') : 100;
    return at_ == start ? std::nullopt : std::optional(number);
  }

  // Steps over a number, a word, which a capital may end as in "cardClubs", or any other one byte.
  void SkipWord() {
    if (TakeNumber() || !IsLetter(At(at_++))) return;
    while (IsUpper(Last()) && IsUpper(Next()) && !IsLower(At(at_ + 1))) ++at_;
    while (IsLower(Next())) ++at_;
  }

  // Whether there were any.
  bool SkipSeparators() {
    const size_t start = at_;
    while (true) {
      if (IsSpace(Next()) || Next() == '-' || Next() == '_') {
        ++at_;
      } else if (!TakeWideSpace()) {
        return at_ > start;
      }
    }
  }

  // Steps over what may stand between a rank and a suit. True if that sets them apart: "5_H", but not "5 of
  // H".
  bool SkipJoint() {
    const bool apart = SkipSeparators();
    if (!Take("of")) return apart;
    SkipSeparators();
    return false;
  }

  // Whether a card may end here. Letters that run on make another word: "star" is not "ST" with a mark.
  bool AtBoundary() const {
    if (AtEnd()) return true;
    if (IsUpper(Next())) return !IsUpper(Last()) || IsLower(At(at_ + 1));
    if (IsLower(Next())) {
      // A capital ends the card in "2Dalt", but starts a word in "Ace of Cups".
      const bool ends_code = IsDigit(Last(2)) || IsUpper(Last(2));
      return !IsLetter(Last()) || (IsUpper(Last()) && ends_code);
    }
    if (IsDigit(Next())) return !IsDigit(Last());
    return IsSpace(Next()) || std::string_view("-_.#()[]@:=?").find(Next()) != std::string_view::npos ||
           Cursor(*this).TakeWideSpace();
  }

 private:
  // A no-break space, or what is left of one from a file that was not UTF-8.
  bool TakeWideSpace() { return Take("\u00A0") || Take("\uFFFD"); }
  // Zero on either side of the text.
  char At(size_t index) const { return index < text_.size() ? text_[index] : '\0'; }
  std::string_view Rest() const { return text_.substr(at_); }

  std::string_view text_;
  size_t at_ = 0;
};

}  // namespace sequence::api
