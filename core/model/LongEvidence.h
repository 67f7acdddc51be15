#pragma once

#include "core/model/Evidence.h"

// A quote is the start of its evidence, while a wrapped error ends with its cause.
namespace gs {

constexpr std::uint32_t longestQuote = 1000;

/// The last bytes of evidence that is too long for its quote, as clean text. Empty if the quote is all of it.
std::string endOfLongEvidence(const Snapshot& snapshot, const SourceRef& source);

} // namespace gs
