#include <iostream>
#include <rollwise/rollwise.hpp>

int main() try {
  const std::vector<rollwise::Roll> rolls(13, {1, 2, 3, 4, 5});
  std::cout << rollwise::best_card(rolls).total << ' ' << rollwise::rank({1, 4, 4, 4, 1, 4}) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
