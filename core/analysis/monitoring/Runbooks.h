#pragma once

#include <string>
#include <string_view>

namespace gs {

/// The address of a platform alert's page in openshift/runbooks; empty if it has none.
std::string publishedRunbook(std::string_view alert);

} // namespace gs
