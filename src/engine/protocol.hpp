#pragma once

#include <string>
#include <string_view>

#include "engine/engine.hpp"
#include "formats/json/question_json.hpp"

namespace rollwise::impl {

// One request of protocol/schema.yaml in, and its reply out. It opens no file, and every failure is a reply.
std::string answer_request(const Engine& engine, std::string_view request,
                           const Language& language = Language::english());

// The reply that reports a failure.
std::string error_reply(const Failure& error, const Language& language);

}  // namespace rollwise::impl
