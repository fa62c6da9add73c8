#pragma once

#include "analysis/party/recommend.hpp"
#include "formats/json/json_writer.hpp"

namespace rollwise::impl {

// A simulated figure `x` has `x_error` beside it, and an exact one has not.

void write_forecast(JsonWriter& json, const LadderRules& rules, const Party& party, const Forecast& forecast);
// `recommendation`, which may share an object with the forecast.
void write_recommendation(JsonWriter& json, const LadderRules& rules, const Party& party,
                          const Recommendation& recommendation);

}  // namespace rollwise::impl
