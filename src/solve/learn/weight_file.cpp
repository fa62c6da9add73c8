#include "solve/learn/weight_file.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "platform/embedded.hpp"

namespace rollwise::impl {
namespace {

constexpr std::size_t word_bytes = 8;
constexpr std::size_t heading_bytes = 2 * word_bytes;

void put_number(std::string& file, std::uint64_t number, std::size_t bytes = word_bytes) {
  for (; bytes > 0; --bytes, number >>= 8) file += static_cast<char>(number & 0xFF);
}

std::uint64_t take_number(std::string_view& file, std::size_t bytes = word_bytes) {
  std::uint64_t number = 0;
  for (std::size_t byte = bytes; byte-- > 0;) number = number << 8 | static_cast<unsigned char>(file[byte]);
  file.remove_prefix(bytes);
  return number;
}

template <class To, class From>
To with_bits_of(From from) {
  To to{};
  std::memcpy(&to, &from, sizeof to);
  return to;
}

std::string heading_for(const CardRules& rules) {
  // Raise it whenever the features, the layers or this file change, and train the shipped weights again.
  constexpr int layout = 1;
  const std::string fingerprint = rules.fingerprint();
  std::string heading = "rollwise";
  put_number(heading, XXH64(fingerprint.data(), fingerprint.size(), layout));
  return heading;
}

std::size_t words_in_file(const Weights& weights) {
  const std::size_t rows = weights.rows().size() * (sizeof(float) + sizeof(std::int16_t) * wide_units);
  return heading_bytes / word_bytes + 3 + (rows + word_bytes - 1) / word_bytes + 1;
}

std::string store_key(const CardRules& rules) {
  return "network\n" + rules.fingerprint();
}

}  // namespace

std::string weight_file(const Network& network) {
  std::string file = heading_for(network.features().rules());
  const auto [games, seed, error] = network.schooling();
  for (const std::uint64_t number :
       {static_cast<std::uint64_t>(games), seed, std::uint64_t{with_bits_of<std::uint32_t>(error)}})
    put_number(file, number);
  for (const Wide& row : network.weights().rows()) {
    float largest = 1e-6F;
    for (const float weight : row) largest = std::max(largest, std::abs(weight));
    const float step = largest / INT16_MAX;
    put_number(file, with_bits_of<std::uint32_t>(step), sizeof step);
    for (const float weight : row) put_number(file, std::llround(weight / step), sizeof(std::int16_t));
  }
  file.resize((words_in_file(network.weights()) - 1) * word_bytes);
  put_number(file, XXH64(file.data(), file.size(), 0));
  return file;
}

std::shared_ptr<const Network> read_weight_file(const std::shared_ptr<const Features>& features,
                                                std::string_view file) {
  Weights weights(*features);
  if (file.size() != words_in_file(weights) * word_bytes || !file.starts_with(heading_for(features->rules())))
    return nullptr;
  std::string_view checksum = file.substr(file.size() - word_bytes);
  if (take_number(checksum) != XXH64(file.data(), file.size() - word_bytes, 0)) return nullptr;
  file.remove_prefix(heading_bytes);
  const auto take_float = [&](std::size_t bytes) {
    return with_bits_of<float>(static_cast<std::uint32_t>(take_number(file, bytes)));
  };
  const Schooling schooling{static_cast<std::int64_t>(take_number(file)), take_number(file),
                            take_float(word_bytes)};
  for (Wide& row : weights.rows()) {
    const float step = take_float(sizeof(float));
    for (float& weight : row)
      weight = step * static_cast<float>(static_cast<std::int16_t>(take_number(file, sizeof(std::int16_t))));
  }
  return std::make_shared<Network>(features, std::move(weights), schooling);
}

std::shared_ptr<const Network> known_network(const std::shared_ptr<const Features>& features,
                                             const Job& job) {
  std::vector<double> words(words_in_file(Weights(*features)));
  const std::span<char> bytes(reinterpret_cast<char*>(words.data()), words.size() * word_bytes);
  const auto read_if = [&](bool is_there) {
    return is_there ? read_weight_file(features, {bytes.data(), bytes.size()}) : nullptr;
  };
  auto shipped = read_if(read_shipped_weights(heading_for(features->rules()), bytes));
  auto stored = read_if(job.store != nullptr && job.store->load(store_key(features->rules()), words));
  return stored && (!shipped || stored->schooling().games > shipped->schooling().games) ? stored : shipped;
}

void store_weight_file(const CardRules& rules, std::string_view file, const Job& job) {
  std::vector<double> words(file.size() / word_bytes);
  std::memcpy(words.data(), file.data(), file.size());
  if (job.store != nullptr) job.store->save(store_key(rules), words);
}

}  // namespace rollwise::impl
