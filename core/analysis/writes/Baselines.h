#pragma once

#include "core/model/FileIndex.h"

#include <set>
#include <unordered_map>

namespace gs {

/// Tells the writes in a file of objects from the objects that were merely listed, such as those that open a watch.
class Baselines {
public:
    enum class Role : std::uint8_t { Listed, Added, Written };

    /// Looks for a watch of each kind that the file holds.
    void addFile(const FileIndex& index);

    Role roleOf(const ObjectVersion& version) const;
    bool isWatched(Kind kind) const { return m_watched.contains(kind); }

private:
    void addStream(const std::vector<const ObjectVersion*>& stream);

    std::unordered_map<const ObjectVersion*, Role> m_roles;
    std::set<Kind> m_watched;
};

} // namespace gs
