#include "core/analysis/diff/Alignment.h"

#include <dtl/dtl.hpp>

#include <unordered_set>

namespace gs {

namespace {

/// The items of a sequence that the other has too. No others can match, and they are what makes a search slow.
struct Candidates {
    Candidates(const std::vector<std::size_t>& sequence, const std::vector<std::size_t>& other)
    {
        const std::unordered_set<std::size_t> shared(other.begin(), other.end());
        for (std::size_t at = 0; at < sequence.size(); ++at) {
            if (shared.contains(sequence[at])) {
                ids.push_back(sequence[at]);
                positions.push_back(at);
            }
        }
    }

    std::vector<std::size_t> ids;
    std::vector<std::size_t> positions;
};

} // namespace

std::vector<AlignedPair> alignSequences(const std::vector<std::size_t>& before, const std::vector<std::size_t>& after)
{
    const Candidates left(before, after);
    const Candidates right(after, before);
    if (left.ids.empty())
        return {};
    dtl::Diff<std::size_t> diff(left.ids, right.ids);
    diff.compose();

    std::vector<AlignedPair> pairs;
    AlignedPair at;
    for (const auto& [id, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_COMMON)
            pairs.push_back({left.positions[at.before], right.positions[at.after]});
        at.before += edit.type != dtl::SES_ADD;
        at.after += edit.type != dtl::SES_DELETE;
    }
    return pairs;
}

} // namespace gs
