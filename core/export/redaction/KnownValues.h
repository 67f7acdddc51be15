#pragma once

#include "core/base/Pattern.h"
#include "core/export/redaction/AliasMap.h"

#include <bitset>
#include <unordered_map>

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
    bool contains(std::string_view lowerCaseValue) const;

    /// `text` is expected to be Unfolded. Hits may overlap; none lies within an alias.
    std::vector<Hit> find(std::string_view text) const;

private:
    void addSpelling(std::string_view lowerCaseSpelling, const AliasMap::Entry& entry);
    /// 0 if there is none: the root is no node's child.
    std::size_t childOf(std::size_t node, char c) const;

    // A trie of the spellings in lower case. Vectorscan 5.4.9 misses some matches on processors with AVX-512, and the
    // last scan would miss the same ones.
    std::unordered_map<std::size_t, std::size_t> m_children; // by node and byte
    std::vector<const AliasMap::Entry*> m_entries{nullptr}; // of the spelling that ends at each node
    std::bitset<1U << 16U> m_firstPairs; // rules out most positions cheaply
    /// Values with spaces, at which a terminal or a mail program may have broken the line.
    std::vector<std::pair<Pattern, const AliasMap::Entry*>> m_phrases;
};

} // namespace gs
