// What a request calls its cards: the ordinary ones in any spelling, or the names of its own layout.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/api/reading/problems.h"
#include "engine/rules/face.h"

namespace sequence::api {

// A custom card's name without the spaces at its ends, which do not count.
std::string_view Trimmed(std::string_view name);

class CardLabels {
 public:
  // From then on the cards are custom ones. The name must outlive this.
  void Add(Face face, std::string_view name);
  // The custom card of that name, or kNoFace.
  Face Find(std::string_view text) const;

  // kNoFace after an error that says what to send instead.
  Face Read(std::string_view text, const Field& field, Problems& problems) const;

  // For a reply.
  std::string NameOf(Face face) const;
  // These two are for messages, which quote a caller's text.
  std::string Mention(Face face) const;
  std::string_view Jack() const { return custom() ? "a special card" : "a jack"; }

  bool custom() const { return !names_.empty(); }

 private:
  std::vector<std::string_view> names_;  // by face
};

}  // namespace sequence::api
