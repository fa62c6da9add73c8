#include "support/plain_columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

namespace rollwise::impl::testing {

PlainColumns::State PlainColumns::State::after(Fill fill) const {
  State next{columns, saved + fill.throws};
  next.columns[fill.box / columns[0].size()][fill.box % columns[0].size()] = fill.points;
  return next;
}

int PlainColumns::State::turns_left() const {
  int open = 0;
  for (const PlainCard& column : columns)
    open += static_cast<int>(std::count(column.begin(), column.end(), std::nullopt));
  return open;
}

PlainColumns PlainColumns::random(Random& random) {
  const bool has_spread = random.below(2) == 0;
  PlainColumns game{.rows = PlainGame::random(random, has_spread ? 1 : 2 + random.below(2), 2, 3, 2)};
  PlainGame& rows = game.rows;
  if (random.below(2) == 0) rows.enrich(random);
  rows.joker_rule = "none";
  rows.extra = 0;
  const bool has_needs =
      std::any_of(rows.boxes.begin(), rows.boxes.end(), [](const auto& box) { return box.needs >= 0; });
  game.columns.resize(rows.boxes.size() == 2 ? 2 + random.below(2) : 1 + std::min(random.below(4), 1));
  for (Column& column : game.columns) {
    column.order = has_needs ? rows.order : std::array{"free", "free", "down", "up"}[random.below(4)];
    column.times = 1 + random.below(3);
  }
  if (random.below(3) > 0) {
    Column& called = game.columns[random.below(static_cast<int>(game.columns.size()))];
    called.announce = true;
    called.by_hand = random.below(2) == 0;
    rows.saved_throws = false;
    rows.bonus_throws = 0;
  }
  for (PlainGame::Box& box : rows.boxes)
    box.throw_bonus.resize(std::min<std::size_t>(box.throw_bonus.size(), rows.throws));
  game.last_turn_throws = rows.throws + (rows.saved_throws ? 0 : random.below(3));
  if (!has_spread) return game;
  // A large factor would take the total past its limit.
  if (random.below(3) > 0 && (rows.boxes[0].face > 0 || rows.boxes[0].points.size() != 3)) game.factor = 0;
  game.high = 1 + random.below(2);
  game.low = 3 - game.high;
  rows.boxes.resize(3, {.points = "sum"});
  return game;
}

std::string PlainColumns::toml() const {
  std::string text = fmt::format("last_turn_rolls = {}\n{}", last_turn_throws, rows.toml());
  if (high >= 0) text += fmt::format("[spread]\nhigh = 'b{}'\nlow = 'b{}'\n", high, low);
  if (factor >= 0) text += fmt::format("times = 'b{}'\n", factor);
  for (int index = 0; const auto& [order, times, announce, by_hand] : columns) {
    text += fmt::format("[[column]]\nid = 'c{}'\norder = '{}'\ntimes = {}\nannounce = {}\nby_hand = {}\n",
                        index++, order, times, announce, by_hand);
  }
  return text;
}

PlainColumns::State PlainColumns::start() const {
  return {std::vector(columns.size(), PlainCard(rows.boxes.size())), rows.bonus_throws};
}

int PlainColumns::total(const State& state) const {
  int total = 0;
  for (std::size_t index = 0; const PlainCard& column : state.columns) {
    int sum = rows.total(column);
    if (high >= 0) {
      const auto held = [&](int box) { return box < 0 ? 1 : column[box].value_or(0); };
      sum -= held(high) + held(low);
      if (column[low]) sum += std::max(held(high) - held(low), 0) * held(factor);
    }
    total += columns[index++].times * sum;
  }
  return total;
}

PlainGame PlainColumns::column_game(const State& state, std::size_t column) const {
  PlainGame game = rows;
  game.order = columns[column].order;
  if (state.turns_left() == 1) game.throws = last_turn_throws;
  return game;
}

std::vector<Fill> PlainColumns::fills(const State& state, const Turn& turn) const {
  std::vector<Fill> all;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const PlainCard& card = state.columns[column];
    if (std::count(card.begin(), card.end(), std::nullopt) == 0) continue;
    const bool is_free =
        !columns[column].announce || turn.made == 1 || (columns[column].by_hand && turn.threw_all);
    for (Fill fill : column_game(state, column).moves(card, turn.roll, turn.made)) {
      if (fill.box == low)
        fill.points = std::accumulate(turn.roll.begin(), turn.roll.end() - rows.spare_dice, 0);
      fill.box += static_cast<int>(column * card.size());
      if (turn.announced >= 0 ? fill.box == turn.announced : is_free) all.push_back(fill);
    }
  }
  return all;
}

double PlainColumnSolver::value(const State& state) {
  return state.turns_left() == 0 ? payoff_(game_.total(state)) : keep_value(state, {.made = 0});
}

double PlainColumnSolver::keep_value(const State& state, const Turn& turn) {
  std::map<Turn, double>& known = values_[state];
  if (const auto found = known.find(turn); found != known.end()) return found->second;
  double mean = 0;
  for (const auto& [roll, chance] : dice_.throw_the_rest(turn.roll)) {
    const auto all = choices(state, {roll, turn.made + 1, turn.announced, turn.roll.empty()});
    mean += chance * std::max_element(all.begin(), all.end(), [](auto& a, auto& b) {
                       return a.second < b.second;
                     })->second;
  }
  return known[turn] = mean;
}

std::vector<std::pair<Move, double>> PlainColumnSolver::choices(const State& state, const Turn& turn) {
  std::vector<std::pair<Move, double>> all;
  std::set<int> calls;
  for (const Fill fill : game_.fills(state, turn)) {
    all.emplace_back(Move{.fill = fill}, value(state.after(fill)));
    calls.insert(turn.made == 1 && game_.is_announced_column(fill.box) ? fill.box : turn.announced);
  }
  if (turn.made >= game_.column_game(state, 0).most_throws(state.saved)) return all;
  std::set<Faces> keeps;
  for (unsigned chosen = 0; chosen + 1 < 1U << turn.roll.size(); ++chosen) {
    Faces kept;
    for (std::size_t die = 0; die < turn.roll.size(); ++die) {
      if ((chosen >> die & 1) == 1) kept.push_back(turn.roll[die]);
    }
    keeps.insert(kept);
  }
  for (const int call : calls) {
    const auto announced = call == turn.announced ? std::nullopt : std::optional(call);
    for (const Faces& kept : keeps)
      all.emplace_back(Move{dice_of(kept), {}, announced}, keep_value(state, {kept, turn.made, call}));
  }
  return all;
}

}  // namespace rollwise::impl::testing
