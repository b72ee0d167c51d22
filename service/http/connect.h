// Unary calls of the Connect protocol, in JSON or binary, by POST or GET.
#pragma once

#include <optional>

#include "service/calls/dispatcher.h"
#include "service/http/message.h"

namespace sequence::service {

// Unset if the request's content type, or a GET's encoding, is not one that the server reads.
std::optional<Codec> CodecOf(const HttpRequest& request);

OnHangUp ServeConnect(Dispatcher& dispatcher, const api::Method& method, Codec codec, HttpRequest& request,
                      SendResponse send);

}  // namespace sequence::service
