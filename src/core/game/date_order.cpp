#include "core/game/date_order.hpp"

#include <string>

#include "platform/text.hpp"

namespace rollwise::impl {

namespace {

constexpr std::string_view digits = "0123456789";

struct Number {
  std::string_view text;
  std::string_view after;  // up to the next
  [[nodiscard]] int value() const { return static_cast<int>(whole_number(text).value_or(0)); }
};

std::vector<Number> numbers_in(std::string_view text) {
  std::vector<Number> numbers;
  for (std::size_t start = text.find_first_of(digits); start != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_not_of(digits, start), text.size());
    const std::size_t next = text.find_first_of(digits, end);
    numbers.push_back({text.substr(start, end - start), text.substr(end, next - end)});
    start = next;
  }
  return numbers;
}

// Cuts "20260925" and "2015" after it into their parts.
void cut_packed(std::vector<Number>& numbers) {
  if (numbers.empty() || numbers[0].text.size() < 8) return;
  std::vector<Number> parts{{numbers[0].text.substr(0, 4)}};
  numbers[0].text.remove_prefix(4);
  for (Number& number : numbers) {
    for (; number.text.size() > 2 && number.text.size() % 2 == 0; number.text.remove_prefix(2))
      parts.push_back({number.text.substr(0, 2)});
    parts.push_back(number);
  }
  numbers = std::move(parts);
}

bool holds_any(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

}  // namespace

std::optional<DateOrder> date_order(std::string_view date) {
  const std::string text = folded(date);
  std::vector<Number> numbers = numbers_in(text);
  cut_packed(numbers);
  const bool has_day = numbers.size() >= 3 && (numbers[0].text.size() == 4 ||
                                               (numbers[2].text.size() == 4 && numbers[0].after == "."));
  if (has_day && numbers[0].text.size() != 4) std::swap(numbers[0], numbers[2]);
  const bool is_afternoon = holds_any(text, {"pm", "p.m", "下午", "晚"});
  const bool is_morning = holds_any(text, {"a.m", "凌晨"}) ||
                          (text.ends_with("am") && !numbers.empty() && trim(numbers.back().after) == "am");
  if (!has_day &&
      (numbers.empty() || !(numbers[0].after == ":" || is_afternoon || is_morning) || numbers.size() > 3))
    return std::nullopt;

  DateOrder order{};
  constexpr DateOrder most{9999, 12, 31, 24, 59, 60};
  for (std::size_t part = has_day ? 0 : 3, index = 0; part < order.size() && index < numbers.size();
       ++part, ++index) {
    if (numbers[index].text.size() > 4 || numbers[index].value() > most[part]) return std::nullopt;
    order[part] = numbers[index].value();
  }
  if (has_day && (order[0] == 0 || order[1] == 0 || order[2] == 0)) return std::nullopt;
  if (is_afternoon || is_morning) order[3] = order[3] % 12 + (is_afternoon || order[3] > 12 ? 12 : 0);
  return order;
}

}  // namespace rollwise::impl
