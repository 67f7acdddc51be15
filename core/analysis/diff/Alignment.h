#pragma once

#include <cstddef>
#include <vector>

namespace gs {

/// The positions of one item in two sequences.
struct AlignedPair {
    std::size_t before = 0;
    std::size_t after = 0;
};

/// A common subsequence of two sequences of ids, in ascending order. It is a longest one unless they differ in
/// hundreds of places.
std::vector<AlignedPair> alignSequences(const std::vector<std::size_t>& before, const std::vector<std::size_t>& after);

} // namespace gs
