#pragma once

#include <cstddef>
#include <cstdint>

// Bounds on what an input may make the program do. Each lies well above anything real; docs/inputs.md lists them.
namespace gs::limits {

constexpr std::uint64_t mebibyte = 1024ULL * 1024;

/// An input may unpack to this many times its size, once it has passed `freeExpansionBytes`.
constexpr std::uint64_t expansionRatio = 500;
constexpr std::uint64_t freeExpansionBytes = 1024 * mebibyte;
constexpr std::uint64_t unpackedBytes = 256ULL * 1024 * mebibyte;
constexpr std::size_t entries = 2'000'000;
/// Layers of archive or compression around a file. A tar.gz is two.
constexpr int archiveNesting = 12;
constexpr std::size_t documentDepth = 256;
/// Nodes that aliases may add to one YAML document.
constexpr std::size_t aliasNodes = 100'000;
constexpr std::uint64_t documentBytes = 64 * mebibyte;
constexpr std::uint64_t lineBytes = 16 * mebibyte;

} // namespace gs::limits
