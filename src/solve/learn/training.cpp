#include "solve/learn/training.hpp"

#include <algorithm>
#include <cmath>

#include "platform/parallel.hpp"
#include "solve/learn/self_play.hpp"
#include "solve/play/table_cost.hpp"

namespace rollwise::impl {
namespace {

// Lessons come from rounds of about so many turns, all played by one version of the network.
constexpr int turns_in_round = 1024;
// Each is studied about this often, while it is among those of the latest rounds.
constexpr std::size_t times_studied = 8;
constexpr std::size_t rounds_remembered = 8;
// The rate falls evenly from this to 0.
constexpr float highest_rate = 0.002F;

Weights first_weights(const Features& features, Random& random) {
  const auto noise = [&](float most) {
    constexpr int steps = 1000;
    return most * static_cast<float>(random.below(2 * steps + 1) - steps) / steps;
  };
  Weights weights(features);
  for (std::size_t row = 0; row < weights.narrow_row(); ++row) {
    for (float& weight : weights.rows()[row]) weight = noise(row < weights.first_link() ? 0.05F : 0.15F);
  }
  for (float& share : std::span(weights.rows()[weights.narrow_row()]).subspan(narrow_units, narrow_units))
    share = noise(0.1F);
  return weights;
}

// Fits a network to lessons, by the squares of its errors.
class Student {
 public:
  Student(const std::shared_ptr<const Features>& features, std::int64_t lessons, std::uint64_t seed)
      : lessons_in_step_(static_cast<int>(std::clamp<std::int64_t>(lessons / 16'384, 64, 512))),
        random_(~seed),
        network_(features, first_weights(*features, random_), {}),
        slopes_(*features),
        mean_slopes_(*features),
        mean_squares_(*features) {}

  [[nodiscard]] const Network& network() const { return network_; }

  void study(std::span<const Lesson> lessons, std::size_t count, float rate) {
    for (std::size_t done = 0; done < count; done += lessons_in_step_) {
      for (int i = 0; i < lessons_in_step_; ++i)
        add_slopes(lessons[random_.below(static_cast<int>(lessons.size()))]);
      unfilled_ *= square_memory;
      network_.update([&](Weights& weights) { follow_slopes(weights, rate * std::sqrt(1 - unfilled_)); });
    }
  }

 private:
  // Plain numbers may move fast. An exact case is seldom met, so it moves slowly and fades when unused.
  void follow_slopes(Weights& weights, float rate) {
    const auto step = [&](std::size_t first, std::size_t end, float own_rate, float fading) {
      take_step({weights.rows().subspan(first, end - first), slopes_.rows().data() + first,
                 mean_slopes_.rows().data() + first, mean_squares_.rows().data() + first, own_rate,
                 1 - own_rate * fading});
    };
    const std::size_t first_plain = weights.narrow_row() + 1;
    const std::size_t first_case = first_plain + (network_.features().count() + wide_units - 1) / wide_units;
    step(0, first_plain, rate, 0.02F);
    step(first_plain, first_case, rate * 3, 0);
    step(first_case, weights.rows().size(), rate * 0.3F, 1);
  }

  void add_slopes(const Lesson& lesson) {
    const Features& features = network_.features();
    inputs_.assign(1, features.of_card(lesson.state.turns_left(), lesson.state.saved));
    for (int column = 0; column < features.rules().column_count(); ++column) {
      inputs_.push_back(features.of_open_boxes(column, lesson.state.columns[column].open));
      inputs_.push_back(features.of_progress(column, lesson.state.columns[column]));
    }
    Wide sum{};
    float points = 0;
    for (const Inputs& inputs : inputs_) points += network_.take_in(inputs, sum, sum);
    Network::Layers layers;
    points += network_.think({&sum, 1}, layers);
    // The huge errors of the first rounds would otherwise switch units off for good.
    const float error = std::clamp((points - lesson.to_come) / features.unit(), -1.0F, 1.0F);

    const Wide wide_slopes = through_layers(layers, error);
    for (const Inputs& inputs : inputs_) {
      add_to_rows(wide_slopes, slopes_.rows().data(), inputs.features.data(), inputs.amounts.data(),
                  inputs.count);
      for (int i = 0; i < inputs.count; ++i) slopes_.plain(inputs.features[i]) += error * inputs.amounts[i];
      if (inputs.exact_case >= 0) slopes_.plain(features.count() + inputs.exact_case) += error;
    }
  }

  // Adds the slopes of the narrow units' weights, and gives those of the wide units' sums.
  Wide through_layers(const Network::Layers& layers, float error) {
    const Weights& weights = network_.weights();
    Wide& narrow_slopes = slopes_.rows()[weights.narrow_row()];
    std::array<std::uint32_t, narrow_units> links{};
    std::array<float, narrow_units> amounts{};
    int active = 0;
    for (std::size_t out = 0; out < narrow_units; ++out) {
      const bool is_active = layers.second[out] > 0;
      links[active] = static_cast<std::uint32_t>(weights.first_link() + out);
      amounts[active] = error * weights.rows()[weights.narrow_row()][narrow_units + out];
      narrow_slopes[out] += static_cast<float>(is_active) * amounts[active];
      narrow_slopes[narrow_units + out] += error * layers.second[out];
      active += static_cast<int>(is_active);
    }
    add_to_rows(layers.first, slopes_.rows().data(), links.data(), amounts.data(), active);
    Wide slopes{};
    add_rows(slopes, weights.rows().data(), links.data(), amounts.data(), active, slopes);
    for (std::size_t unit = 0; unit < wide_units; ++unit)
      slopes[unit] *= static_cast<float>(layers.first[unit] > 0);
    return slopes;
  }

  int lessons_in_step_;  // A long training takes steadier steps.
  Random random_;
  Network network_;
  Weights slopes_;
  Weights mean_slopes_;
  Weights mean_squares_;
  std::vector<Inputs> inputs_;
  float unfilled_ = 1;  // This share of the mean squares is still the 0 that they began with.
};

// Two moves differ by the errors of two cards, each about as large as a turn's surprise.
float error_of(std::span<const Lesson> lessons) {
  double squares = 0;
  for (const Lesson& lesson : lessons) squares += double{lesson.surprise} * lesson.surprise;
  constexpr double least = 0.01;
  return static_cast<float>(std::max(2 * std::sqrt(squares / static_cast<double>(lessons.size())), least));
}

}  // namespace

Cost training_cost(const TurnModel& model, const Features& features, std::int64_t games) {
  // A turn of the middle game values half of the endings, for each count of throws that it may save.
  constexpr double seconds_for_ending = 0.1e-6;
  constexpr double seconds_for_lesson = 15e-6;
  constexpr double slower_than_a_lane = 12;
  constexpr int usual_saved_counts = 6;
  const LayerSize one_turn{.lanes = 1, .saved_counts = model.shares_chains() ? usual_saved_counts : 1};
  const double levels = model.counts_throws() ? one_turn.saved_counts + model.rerolls(model.start()) : 1;
  const double turn = seconds_for_lesson + seconds_for_ending * levels * model.ending_count() / 2 +
                      slower_than_a_lane * seconds_to_solve(model, one_turn) * (model.has_calls() ? 2 : 1);
  return {
      turn * features.rules().box_count() * static_cast<double>(games),
      sizeof(Lesson) * turns_in_round * (rounds_remembered + 2) + 6 * Weights(features).rows().size_bytes()};
}

// One thread studies the earlier rounds while the others play the next, by a copy of the network.
Network train_network(const TurnModel& model, const std::shared_ptr<const Features>& features,
                      std::int64_t games, std::uint64_t seed, const Job& job) {
  const std::int64_t games_in_round =
      std::max<std::int64_t>(turns_in_round / features->rules().box_count(), 1);
  Student student(features, games * features->rules().box_count(), seed);
  std::vector<TurnValues> turns(job.threads, TurnValues(model));
  std::vector<Lesson> remembered;
  std::vector<std::vector<Lesson>> played;
  std::size_t taken = 0;
  std::size_t fresh = 0;
  for (std::int64_t first = 0; first < games + games_in_round; first += games_in_round) {
    const double done = static_cast<double>(first) / static_cast<double>(games + games_in_round);
    job.report(training_task, done);
    const Network player = student.network();
    played.assign(std::clamp<std::int64_t>(games - first, 0, games_in_round), {});
    parallel_for(played.size() + 1, job.threads, [&](std::size_t item, int worker) {
      if (item == 0)
        return student.study(remembered, times_studied * fresh, highest_rate * static_cast<float>(1 - done));
      played[item - 1] = play_to_learn(model, player, turns[worker], Random(seed, first + item - 1));
    });
    fresh = played.size() * features->rules().box_count();
    for (const std::vector<Lesson>& game : played) {
      for (const Lesson& lesson : game) {
        const std::size_t place = taken++ % (rounds_remembered * turns_in_round);
        (place == remembered.size() ? remembered.emplace_back() : remembered[place]) = lesson;
      }
    }
  }
  return {features, student.network().weights(), {games, seed, error_of(remembered)}};
}

}  // namespace rollwise::impl
