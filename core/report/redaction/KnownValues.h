#pragma once

#include "core/base/Pattern.h"
#include "core/report/redaction/AliasMap.h"

#include <memory>

namespace gs {

/// Finds the values that are known to be sensitive wherever they stand, in any letter case and in the spellings that
/// paths, patterns and JSON give them.
class KnownValues {
public:
    struct Hit {
        std::string_view text;
        const AliasMap::Entry* entry;
    };

    /// `entry` must outlive this.
    void add(std::string_view value, const AliasMap::Entry& entry);
    bool contains(std::string_view lowerCaseValue) const { return m_spellings.contains(lowerCaseValue); }

    /// `blanked` is `text` after withBlankedEscapes(). Hits may overlap; none lies within an alias.
    Result<std::vector<Hit>> find(std::string_view text, std::string_view blanked);

private:
    struct Matcher;

    Result<> compile();

    std::map<std::string, const AliasMap::Entry*, std::less<>> m_spellings;
    /// Values with spaces, at which YAML may have broken the line.
    std::vector<std::pair<Pattern, const AliasMap::Entry*>> m_phrases;
    std::shared_ptr<Matcher> m_matcher; // null while it is out of date
};

} // namespace gs
