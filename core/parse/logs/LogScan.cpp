#include "core/parse/logs/LogScan.h"

#include "core/base/Limits.h"
#include "core/knowledge/Knowledge.h"
#include "core/model/logs/JournalSpeaker.h"

namespace gs {

namespace {

/// Past this many pairs of signature and speaker in one log, further speakers count as one.
constexpr std::size_t mostTallies = 10'000;

class Tallies {
public:
    explicit Tallies(const Knowledge& knowledge)
        : m_knowledge(knowledge)
    {
    }

    /// `lines` are whole, and start at `offset`.
    void scan(std::string_view lines, std::uint64_t offset)
    {
        for (const std::string_view line : m_knowledge.candidateLines(lines)) {
            const std::vector<CueMatch> matches = m_knowledge.match(line);
            if (matches.empty())
                continue;
            const std::string speaker = m_tallies.size() < mostTallies ? journalSpeakerOf(line) : "";
            const LogMatch::Place place{offset + std::uint64_t(line.data() - lines.data()), line.size()};
            for (const CueMatch& match : matches) {
                LogMatch& tally = m_tallies[{match.cue, speaker}];
                if (tally.count++ == 0)
                    tally = {match.cue, speaker, 1, place, {}};
                if (tally.last.size() == keptLines)
                    tally.last.erase(tally.last.begin());
                tally.last.push_back(place);
            }
        }
    }

    std::vector<LogMatch> take() &&
    {
        std::vector<LogMatch> all;
        for (auto& [key, tally] : m_tallies)
            all.push_back(std::move(tally));
        return all;
    }

private:
    const Knowledge& m_knowledge;
    std::map<std::pair<Cue, std::string>, LogMatch> m_tallies;
};

} // namespace

Result<std::vector<LogMatch>> scanLog(const Content& content, const Log& log, const Knowledge& knowledge,
                                      const Job& job)
{
    Tallies tallies(knowledge);
    std::string buffer;
    std::size_t held = 0; // the start of a line, from the block before
    for (std::uint64_t at = log.begin; at < log.end && !job.stopped();) {
        const auto count = std::size_t(std::min<std::uint64_t>(blockBytes - at % blockBytes, log.end - at));
        buffer.resize(std::max(buffer.size(), held + count));
        if (const auto read = content.read(at, {buffer.data() + held, count}); !read)
            return fail(read.error());
        at += count;
        const std::string_view text(buffer.data(), held + count);
        const std::size_t lastFeed = text.substr(held).rfind('\n');
        const std::size_t whole = at == log.end || text.size() > limits::lineBytes ? text.size()
            : lastFeed == text.npos                                                ? 0
                                                                                   : held + lastFeed + 1;
        if (whole > 0) {
            tallies.scan(text.substr(0, whole), at - text.size());
            std::copy(text.begin() + std::ptrdiff_t(whole), text.end(), buffer.begin());
        }
        held = text.size() - whole;
    }
    return std::move(tallies).take();
}

} // namespace gs
