#include "solve/duel/ply_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rollwise::impl {
namespace {

// A file holds a run of tiles, so that saving takes little memory. Stops when `visit(part, tiles, values)`
// fails.
bool for_each_part(const Ply& ply, const auto& visit) {
  constexpr std::size_t part_values = std::size_t{2} << 20;
  std::span<const Tile> left = ply.tiles();
  std::vector<double> values;
  for (int part = 0; part == 0 || !left.empty(); ++part) {
    std::size_t count = 0;
    std::size_t size = 0;
    while (count < left.size() && size < part_values) size += left[count++].values().size();
    values.resize(size);
    if (!visit(part, left.first(count), std::span(values))) return false;
    left = left.subspan(count);
  }
  return true;
}

}  // namespace

std::string PlyFiles::key(int number, int part) const {
  return fmt::format("ply {} part {} share {}/{} {}", number, part, team_.rank(), team_.size(), space_.key());
}

bool PlyFiles::save(const Ply& ply) const {
  return team_.all_agree(
      folder_.make_room(ply.bytes()) &&
      for_each_part(ply, [&](int part, std::span<const Tile> tiles, std::span<double> values) {
        auto to = values.begin();
        for (const Tile& tile : tiles) to = std::copy(tile.values().begin(), tile.values().end(), to);
        return folder_.write(key(ply.number(), part), values);
      }));
}

std::optional<Ply> PlyFiles::load(int number) const {
  if (!team_.all_agree(folder_.has(key(number, 0)))) return std::nullopt;
  Ply ply(space_, number, team_);
  ply.lay_out();
  const bool is_whole =
      for_each_part(ply, [&](int part, std::span<const Tile> tiles, std::span<double> values) {
        if (!folder_.load(key(number, part), values)) return false;
        for (const Tile& tile : tiles) {
          std::copy_n(values.begin(), tile.values().size(), tile.values().begin());
          values = values.subspan(tile.values().size());
        }
        return true;
      });
  return team_.all_agree(is_whole) ? std::optional(std::move(ply)) : std::nullopt;
}

std::optional<Ply> PlyFiles::load_furthest(int most) const {
  for (int number = most; number > 0; --number) {
    if (auto ply = load(number)) return ply;
  }
  return std::nullopt;
}

void PlyFiles::remove(int number) const {
  for (int part = 0; folder_.remove(key(number, part));) ++part;
}

}  // namespace rollwise::impl
