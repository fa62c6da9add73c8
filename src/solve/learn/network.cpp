#include "solve/learn/network.hpp"

#include <algorithm>
#include <utility>

namespace rollwise::impl {

Weights::Weights(const Features& features)
    : features_(features.count()), rows_(row_of_plain(features_ + features.exact_cases()) + 1) {}

Network::Network(std::shared_ptr<const Features> features, Weights weights, Schooling schooling)
    : features_(std::move(features)), weights_(std::move(weights)), schooling_(schooling) {
  lay_out();
}

void Network::lay_out() {
  for (std::size_t out = 0; out < narrow_units; ++out) {
    const Wide& links = weights_.rows()[weights_.first_link() + out];
    for (std::size_t unit = 0; unit < wide_units; ++unit) links_[unit][out] = links[unit];
    starts_[out] = weights_.rows()[weights_.narrow_row()][out];
  }
}

float Network::take_in(const Inputs& inputs, const Wide& start, Wide& sum) const {
  add_rows(start, weights_.rows().data(), inputs.features.data(), inputs.amounts.data(), inputs.count, sum);
  float plain = inputs.exact_case < 0 ? 0 : weights_.plain(features_->count() + inputs.exact_case);
  for (int i = 0; i < inputs.count; ++i) plain += inputs.amounts[i] * weights_.plain(inputs.features[i]);
  return inputs.guess + plain * features_->unit();
}

float Network::think(std::span<const Wide> parts, Layers& layers) const {
  run_layers(parts, links_.data(), starts_, layers.first, layers.second);
  const float* const shares = &weights_.rows()[weights_.narrow_row()][narrow_units];
  // Eight sums side by side do not wait on one another, and compilers make vectors of them.
  std::array<float, 8> sums{};
  for (std::size_t first = 0; first < narrow_units; first += sums.size()) {
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += shares[first + i] * layers.second[first + i];
  }
  return (((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]))) *
         features_->unit();
}

// Each part is worked out again only where it differs from that of the position before.
void Network::value_all(std::span<const Position> positions, double* values) const {
  static constexpr Wide nothing{};
  const int columns = features_->rules().column_count();
  std::array<Wide, max_columns> open_boxes;
  std::array<Wide, max_columns + 1> parts;  // The last in use is that of the whole card.
  std::array<float, max_columns> open_points{};
  std::array<float, max_columns + 1> points{};
  Layers layers;
  const CardState* known = nullptr;
  int turns_left = 0;
  for (const auto& [state, banked] : positions) {
    int turns = turns_left;
    for (int column = 0; column < columns; ++column) {
      const ColumnState& own = state.columns[column];
      if (known != nullptr && own == known->columns[column]) continue;
      if (known == nullptr || own.open != known->columns[column].open) {
        turns += size_of(own.open) - (known == nullptr ? 0 : size_of(known->columns[column].open));
        open_points[column] =
            take_in(features_->of_open_boxes(column, own.open), nothing, open_boxes[column]);
      }
      points[column] = open_points[column] +
                       take_in(features_->of_progress(column, own), open_boxes[column], parts[column]);
    }
    if (turns > 0 && (turns != turns_left || known == nullptr || state.saved != known->saved))
      points[columns] = take_in(features_->of_card(turns, state.saved), nothing, parts[columns]);
    known = &state;
    turns_left = turns;
    double to_come = turns == 0 ? 0 : think(std::span(parts).first(columns + 1), layers);
    for (int part = 0; turns > 0 && part <= columns; ++part) to_come += points[part];
    *values++ = banked + to_come;
  }
}

}  // namespace rollwise::impl
