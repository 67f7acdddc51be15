#pragma once

#include "tests/causes/Fixtures.h"

namespace gs::test::causes {

/// A fault, and a healthy state that looks like it.
struct CatalogueEntry {
    std::string rule;
    std::string title; ///< A part of what the finding says.
    std::vector<Yaml> fault;
    std::vector<Yaml> lookAlike;
    Severity severity = Severity::Warning;
};

const std::vector<CatalogueEntry>& catalogue();

} // namespace gs::test::causes
