// Which web pages may call the server from a browser.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "service/http/message.h"

namespace sequence::service {

// A browser sends some requests without asking first, so the answer to a preflight is not enough: each
// request's origin is checked. True if it has none, or the server's own, or one in `listed`, where * is any.
bool OriginAllowed(const HttpRequest& request, const std::vector<std::string>& listed);

// Whether a browser sent it for a page of another origin without saying which, as it does for an image.
bool IsCrossSiteWithoutOrigin(const HttpRequest& request);

HttpResponse PreflightResponse(const HttpRequest& request);

// Lets the page at `origin` read the response.
void AddCorsHeaders(std::string_view origin, HttpResponse& response);

}  // namespace sequence::service
