// Each line of the input is the spelling of a card.
#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "engine/api/reading/card_spelling.h"
#include "tests/api/fuzz/target.h"

namespace sequence::api {
namespace {

void Try(std::string_view line) {
  // A copy of just the right size, so that a read past its end is caught.
  const std::vector<char> copy(line.begin(), line.end());
  const std::string_view text(copy.data(), copy.size());
  Problems problems;
  const Face face = ReadCard(text, {"card"}, problems);
  if (face == kNoFace) {
    Require(!problems.ok() && IsPrintable(problems.List()[0].message),
            "a refusal is explained in plain text");
    return;
  }
  Require(face >= 0 && face < kFaces, "a face is in range");
  Require(ReadCard(NameOfFace(face)) == face, "a card's own name reads as that card");
  if (text.size() < kMaxStringBytes && text.find_first_of("/\\") == std::string_view::npos) {
    Require(ReadCard(" " + std::string(text)) == face, "a space in front changes nothing");
  }
}

}  // namespace
}  // namespace sequence::api

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string input(data, data + size);
  for (const auto line : absl::StrSplit(input, '\n')) {
    sequence::api::Try({line.data(), line.size()});
  }
  return 0;
}
