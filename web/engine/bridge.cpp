// The engine's one entry point: a request in JSON, and its answer or error in JSON.
#include <nlohmann/json.hpp>

#include <new>

#include "platform/job.hpp"
#include "operations.hpp"

namespace rollwise::impl::web {
namespace {

const Operation& find_operation(const std::string& name) {
  for (const auto group : {rules_operations(), best_operations(), game_operations(), card_operations(),
                           party_operations(), solve_operations()}) {
    for (const Operation& operation : group) {
      if (operation.name == name) return operation;
    }
  }
  fail("there is no operation '{}'", name);
}

std::string error_answer(const Error& error, bool too_large) {
  return json_object([&](JsonWriter& json) {
    json.key("error").object([&] {
      json.field("cause", error.cause());
      json.field("file", error.file());
      json.field("line", error.line());
      json.field("too_large", too_large);
    });
  });
}

std::string answer(std::string_view request_text, std::string_view file_bytes) {
  try {
    const auto fields = nlohmann::json::parse(request_text);
    const Request request(fields, file_bytes);
    const Operation& operation = find_operation(request.text("op"));
    return json_object(
        [&](JsonWriter& json) { json.key("answer").object([&] { operation.answer(request, json); }); });
  } catch (const TooLarge& error) {
    return error_answer(error, true);
  } catch (const Error& error) {
    return error_answer(error, false);
  } catch (const std::bad_alloc&) {
    return error_answer(Error("the browser has no more memory to give"), true);
  } catch (const std::exception& error) {
    return error_answer(Error(error.what()), false);
  }
}

}  // namespace
}  // namespace rollwise::impl::web

// `message` holds the request and then the bytes of a file, if any. The result lasts until the next call.
extern "C" const char* rollwise_answer(const char* message, std::size_t request_size, std::size_t file_size) {
  static std::string latest;
  latest = rollwise::impl::web::answer({message, request_size}, {message + request_size, file_size});
  return latest.c_str();
}
