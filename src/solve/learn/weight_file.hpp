#pragma once

#include <string>

#include "platform/job.hpp"
#include "solve/learn/network.hpp"

// A network as bytes, which are the same on every machine. Numbers have their lowest byte first.
//
//   8 bytes     "rollwise"
//   8           a hash of the rules' fingerprint and of this layout
//   8, 8, 8     the games, the seed and the error of its training; the last is a float
//   each row    a float, and for each weight the two-byte whole number that it is multiplied by
//   0 or 4      zeros, up to a multiple of eight
//   8           a checksum of all that
namespace rollwise::impl {

std::string weight_file(const Network& network);
// Gives null for a file that is damaged, or is for other rules.
std::shared_ptr<const Network> read_weight_file(const std::shared_ptr<const Features>& features,
                                                std::string_view file);

// Looks among the shipped weights and in the job's store, and takes the network that has learned from more
// games. It gives null if neither has one.
std::shared_ptr<const Network> known_network(const std::shared_ptr<const Features>& features, const Job& job);
void store_weight_file(const CardRules& rules, std::string_view file, const Job& job);

}  // namespace rollwise::impl
