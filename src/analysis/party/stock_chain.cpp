#include "analysis/party/stock_chain.hpp"

#include <algorithm>
#include <utility>

namespace rollwise::impl {
namespace {

// Far below anything reported. Dropping such states saves most of the work, and keeps subnormal numbers out.
constexpr double negligible = 1e-26;

bool acts_alike(const Draw& a, const Draw& b) {
  return a.prizes == b.prizes && a.sweeps == b.sweeps && a.contends == b.contends &&
         a.ends_game == b.ends_game;
}

bool touches(const Draw& draw, const PrizeGroup& group) {
  return std::any_of(group.prizes.begin(), group.prizes.end(),
                     [&](int prize) { return left_after(draw, prize, 1) == 0; });
}

// A state is the group's stocks as the digits of one number, first prize lowest:
//
//     stocks of 8, 16 and 32 at most      state = a + 9 * (b + 17 * c)
//
// A draw never raises a state, so one ascending pass moves every chance in place.
class Chain {
 public:
  Chain(const PrizeGroup& group, const Stock& stock)
      : group_(group), chance_of_(static_cast<std::size_t>(group.states)) {
    for (const int prize : group.prizes) digits_.push_back(stock[prize] + 1);
    for (const Draw& draw : group.draws) touch_chance_ += draw.chance;
    for (const Draw& draw : group.draws) weights_.push_back(draw.chance / touch_chance_);
    next_.reserve(chance_of_.size() * weights_.size());
    for (int state = 0; state < std::ssize(chance_of_); ++state) {
      for (const Draw& draw : group.draws) next_.push_back(after(state, draw));
    }
    chance_of_.back() = 1;
    highest_ = static_cast<int>(chance_of_.size()) - 1;
  }

  [[nodiscard]] double touch_chance() const { return touch_chance_; }

  // Returns the chance that something is still left, and adds the rest to `last[prize][step]`.
  double advance(std::vector<std::vector<double>>& last, int step) {
    double pending = 0;
    while (highest_ > 0 && chance_of_[highest_] == 0) --highest_;
    for (int state = 1; state <= highest_; ++state) {
      const double here = std::exchange(chance_of_[state], 0);
      if (here < negligible) continue;
      for (std::size_t draw = 0; draw < weights_.size(); ++draw) {
        const double moved = here * weights_[draw];
        if (const int next = next_[state * weights_.size() + draw]; next == 0) {
          last[first_in_stock(state)][step] += moved;
        } else {
          chance_of_[next] += moved;
          pending += moved;
        }
      }
    }
    return pending;
  }

 private:
  [[nodiscard]] int after(int state, const Draw& draw) const {
    int next = 0;
    int unit = 1;
    for (std::size_t place = 0; place < digits_.size(); ++place) {
      next += unit * left_after(draw, group_.prizes[place], state / unit % digits_[place]);
      unit *= digits_[place];
    }
    return next;
  }

  [[nodiscard]] std::size_t first_in_stock(int state) const {
    std::size_t place = 0;
    for (; state % digits_[place] == 0; ++place) state /= digits_[place];
    return place;
  }

  const PrizeGroup& group_;
  std::vector<int> digits_;
  double touch_chance_ = 0;
  std::vector<double> weights_;
  std::vector<int> next_;  // by state, then draw
  std::vector<double> chance_of_;
  int highest_ = 0;
};

}  // namespace

std::vector<Draw> draws_of(const LadderRules& rules) {
  std::vector<Draw> draws;
  for (int roll = 0; roll < rules.hands().roll_count(); ++roll) {
    Draw draw{.contends = rules.contends(roll), .ends_game = rules.rank(roll).ends_game};
    for (const Take take : rules.takes(roll))
      (take.cause == Take::Cause::sweep ? draw.sweeps : draw.prizes).push_back(take.prize);
    const auto known =
        std::find_if(draws.begin(), draws.end(), [&](const Draw& d) { return acts_alike(d, draw); });
    // Whole numbers add up exactly, so the division waits.
    (known == draws.end() ? draws.emplace_back(draw) : *known).chance +=
        static_cast<double>(rules.hands().ways(roll));
  }
  for (Draw& draw : draws) draw.chance /= static_cast<double>(rules.hands().outcomes());
  return draws;
}

std::vector<Draw> without_side_prizes(std::vector<Draw> draws) {
  for (Draw& draw : draws) {
    if (!draw.prizes.empty()) draw.sweeps.clear();
    for (std::vector<int>* prizes : {&draw.prizes, &draw.sweeps}) {
      if (!prizes->empty()) *prizes = {prizes->front()};
    }
  }
  return draws;
}

int left_after(const Draw& draw, int prize, int left) {
  if (std::find(draw.sweeps.begin(), draw.sweeps.end(), prize) != draw.sweeps.end()) return 0;
  return std::max(0, left - static_cast<int>(std::count(draw.prizes.begin(), draw.prizes.end(), prize)));
}

std::vector<PrizeGroup> prize_groups(const LadderRules& rules, const Stock& stock,
                                     const std::vector<Draw>& draws) {
  std::vector<PrizeGroup> groups;
  for (int prize = 0; prize < rules.prize_count(); ++prize) {
    if (rules.can_run_out(prize) && stock[prize] > 0) groups.push_back({{prize}});
  }
  for (const Draw& draw : draws) {
    if (draw.ends_game) continue;
    const auto touched = std::stable_partition(
        groups.begin(), groups.end(), [&](const PrizeGroup& group) { return !touches(draw, group); });
    if (touched == groups.end()) continue;
    for (auto other = touched + 1; other != groups.end(); ++other) {
      touched->prizes.insert(touched->prizes.end(), other->prizes.begin(), other->prizes.end());
      touched->draws.insert(touched->draws.end(), other->draws.begin(), other->draws.end());
    }
    touched->draws.push_back(draw);
    groups.erase(touched + 1, groups.end());
  }
  for (PrizeGroup& group : groups) {
    std::sort(group.prizes.begin(), group.prizes.end());
    for (const int prize : group.prizes) group.states *= stock[prize] + 1;
  }
  return groups;
}

Depletion deplete(const PrizeGroup& group, const Stock& stock, int throws, const Job& job) {
  constexpr int steps_between_reports = 64;
  Chain chain(group, stock);
  const std::vector<double> zeros(static_cast<std::size_t>(throws) + 1);
  Depletion depletion{chain.touch_chance(), zeros, std::vector(group.prizes.size(), zeros)};
  depletion.pending[0] = 1;
  for (int step = 0; step < throws && depletion.pending[step] > 0; ++step) {
    if (step % steps_between_reports == 0) job.report("task.stock", static_cast<double>(step) / throws);
    depletion.pending[step + 1] = chain.advance(depletion.last, step);
  }
  return depletion;
}

}  // namespace rollwise::impl
