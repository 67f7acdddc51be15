#include "core/analysis/diff/Alignment.h"

#include <algorithm>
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

/// Myers' greedy search, in rounds of a bounded number of edits so that time and memory are bounded too. It is written
/// out because dtl 1.20, which Debian ships, does not compile with current Clang.
class Search {
public:
    Search(const Candidates& left, const Candidates& right)
        : m_left(left)
        , m_right(right)
    {
    }

    /// Adds the pairs of the path that gets furthest from `start`, and returns where that ends.
    AlignedPair advance(AlignedPair start, std::vector<AlignedPair>& pairs)
    {
        m_paths = {{slide({start, start})}};
        while (m_paths.size() < editsPerRound && !isAtEnd(m_paths.back()[best()].end))
            extend();
        const AlignedPair end = m_paths.back()[best()].end;
        const std::size_t known = pairs.size();
        for (std::size_t edits = m_paths.size(), diagonal = best(); edits-- > 0;) {
            const Path& path = m_paths[edits][diagonal];
            for (AlignedPair at = path.end; at.before > path.start.before;)
                pairs.push_back({m_left.positions[--at.before], m_right.positions[--at.after]});
            diagonal = path.parent;
        }
        std::reverse(pairs.begin() + std::ptrdiff_t(known), pairs.end());
        return end;
    }

    bool isAtEnd(AlignedPair at) const { return at.before >= m_left.ids.size() && at.after >= m_right.ids.size(); }

private:
    static constexpr std::size_t editsPerRound = 500;

    /// The run of equal items that follows an edit.
    struct Path {
        AlignedPair start;
        AlignedPair end;
        std::size_t parent = 0;
    };

    Path slide(Path path) const
    {
        for (AlignedPair& at = path.end; at.before < m_left.ids.size() && at.after < m_right.ids.size()
             && m_left.ids[at.before] == m_right.ids[at.after];)
            at = {at.before + 1, at.after + 1};
        return path;
    }

    void extend()
    {
        const std::vector<Path>& last = m_paths.back();
        std::vector<Path> next;
        for (std::size_t i = 0; i <= last.size(); ++i) {
            const bool adds = i == 0 || (i < last.size() && last[i - 1].end.before < last[i].end.before);
            const std::size_t parent = adds ? i : i - 1;
            const AlignedPair start{last[parent].end.before + !adds, last[parent].end.after + adds};
            next.push_back(slide({start, start, parent}));
        }
        m_paths.push_back(std::move(next));
    }

    std::size_t best() const
    {
        const auto progress = [this](const Path& path) {
            return std::min(path.end.before, m_left.ids.size()) + std::min(path.end.after, m_right.ids.size());
        };
        return std::size_t(std::ranges::max_element(m_paths.back(), {}, progress) - m_paths.back().begin());
    }

    const Candidates& m_left;
    const Candidates& m_right;
    std::vector<std::vector<Path>> m_paths; // by the number of edits, then by how many of them are removals
};

} // namespace

std::vector<AlignedPair> alignSequences(const std::vector<std::size_t>& before, const std::vector<std::size_t>& after)
{
    const Candidates left(before, after);
    const Candidates right(after, before);
    Search search(left, right);
    std::vector<AlignedPair> pairs;
    for (AlignedPair at; !search.isAtEnd(at);)
        at = search.advance(at, pairs);
    return pairs;
}

} // namespace gs
