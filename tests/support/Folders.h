#pragma once

#include <string>

namespace gs::test {

/// A path in the checkout.
std::string sourcePath(const std::string& relative);
/// A path in the real gathers and recordings: in $GATHERSCOPE_DATA, or else ../shared/data beside the checkout.
std::string dataPath(const std::string& relative);

} // namespace gs::test
