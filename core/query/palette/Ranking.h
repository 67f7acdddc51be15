#pragma once

#include "core/base/Job.h"

#include <string>
#include <vector>

namespace gs {

/// Something that the user can pick by typing parts of its name.
struct Pickable {
    std::string title;
    std::string detail;
};

/// The numbers of the entries that hold every word of `query`, in any case and order. A word counts for most where it
/// is the title or starts it, then where it starts a word; initials ("cvo") count least. Equals keep their order.
std::vector<std::size_t> rankEntries(const std::vector<Pickable>& entries, std::string_view query, const Job& job = {});

} // namespace gs
