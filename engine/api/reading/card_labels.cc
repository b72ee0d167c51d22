#include "engine/api/reading/card_labels.h"

#include <algorithm>

#include "engine/api/reading/card_spelling.h"
#include "engine/api/text.h"

namespace sequence::api {

std::string_view Trimmed(std::string_view name) {
  constexpr std::string_view kSpaces = " \t\r\n";
  name.remove_prefix(std::min(name.find_first_not_of(kSpaces), name.size()));
  return name.substr(0, name.find_last_not_of(kSpaces) + 1);
}

void CardLabels::Add(Face face, std::string_view name) {
  names_.resize(kFaces);
  names_[face] = Trimmed(name);
}

Face CardLabels::Find(std::string_view text) const {
  const std::string_view name = Trimmed(text);
  const auto found =
      std::ranges::find_if(names_, [&](std::string_view each) { return EqualIgnoringCase(each, name); });
  return name.empty() || found == names_.end() ? kNoFace : static_cast<Face>(found - names_.begin());
}

Face CardLabels::Read(std::string_view text, const Field& field, Problems& problems) const {
  if (!custom()) return ReadCard(text, field, problems);
  if (!problems.CheckString(field, text)) return kNoFace;
  const Face face = Find(text);
  if (face == kNoFace && problems.HasRoomFor(ProblemKind::kUnreadableCard)) {
    problems.Add(ProblemKind::kUnreadableCard, field,
                 "{} is not a card of this game; send a name from rules.layout, such as {}, or from "
                 "rules.customCards",
                 Quote(text), Mention(0));
  }
  return face;
}

std::string CardLabels::NameOf(Face face) const {
  return custom() ? std::string(names_[face]) : NameOfFace(face);
}

std::string CardLabels::Mention(Face face) const { return custom() ? Quote(names_[face]) : NameOfFace(face); }

}  // namespace sequence::api
