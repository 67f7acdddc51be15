#include "core/parse/paste/Incidents.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/logs/LogLine.h"

namespace gs::paste {

using namespace std::chrono_literals;

namespace {

/// Between comments, a gap this long means another sitting. Within one, conditions can simply be old, so only faults
/// and logs count, and they must be further apart.
constexpr Duration gapBetweenComments = 12h;
constexpr Duration gapWithinComment = 14 * 24h;
constexpr std::size_t mostIncidents = 500;

/// What pieces say about when and where they were taken.
struct Marks {
    std::optional<Time> latest;
    std::optional<Time> latestFault;
    std::string version;
    std::map<std::string, std::string> identities; // of things that live as long as their cluster

    void add(const Marks& other)
    {
        latest = std::max(latest, other.latest);
        latestFault = std::max(latestFault, other.latestFault);
        version = other.version.empty() ? version : other.version;
        identities.insert(other.identities.begin(), other.identities.end());
    }

    /// Nothing if they have no identity in common.
    std::optional<bool> sameCluster(const Marks& other) const
    {
        for (const auto& [what, id] : other.identities) {
            if (const auto own = identities.find(what); own != identities.end())
                return own->second == id;
        }
        return std::nullopt;
    }
};

bool isFault(const Field& condition)
{
    const std::string_view type = condition.textAt("type");
    if (condition.textAt("status") == "True")
        return type == "Failed" || type == "Failing" || type == "Degraded";
    return type == "Available" || type == "ReleaseAccepted" || condition.textAt("reason") == "ProgressDeadlineExceeded";
}

void addTimes(const Field& field, Marks& marks)
{
    if (field.key.ends_with("Time") || field.key == "creationTimestamp")
        marks.latest = std::max(marks.latest, parseTime(field.text));
    if (field.find("type") && isFault(field))
        marks.latestFault = std::max(marks.latestFault, parseTime(field.textAt("lastTransitionTime")));
    for (const Field& child : field.children)
        addTimes(child, marks);
}

Marks marksOf(const Piece& piece, std::optional<Time> logTime)
{
    Marks marks{logTime, logTime};
    for (const Fragment& fragment : piece.fragments) {
        const Field& object = fragment.object;
        addTimes(object, marks);
        if (const std::string_view version = object.textAt("status.desired.version"); !version.empty())
            marks.version = version;
        if (const std::string_view id = object.textAt("spec.clusterID"); !id.empty())
            marks.identities["clusterID"] = id;
        if (object.textAt("apiVersion").starts_with("config.openshift.io") && object.find("metadata.uid"))
            marks.identities[concat(object.textAt("kind"), "/", object.textAt("metadata.name"))]
                = object.textAt("metadata.uid");
    }
    return marks;
}

/// Where each comment starts: at a tracker's heading, or around a line that is a whole comment which has lost
/// its line breaks.
std::vector<std::size_t> commentStarts(std::string_view text, const std::vector<Piece>& pieces)
{
    static const Pattern heading(R"((?m)(?<!\S)Comment \d+ |added a comment|commented on [A-Z]|^On .{5,80} wrote:$)");
    std::vector<std::size_t> starts{0};
    for (const Pattern::Match& match : heading.findAll(text))
        starts.push_back(std::size_t(match[0].data() - text.data()));
    std::size_t lineEnd = 0;
    for (std::size_t i = 1; i < pieces.size(); ++i) {
        // Two pieces that share a line show that it has lost its breaks.
        const Span earlier = pieces[i - 1].span;
        const std::size_t endOfItsLine
            = earlier.end > lineEnd ? std::min(text.find('\n', earlier.end), text.size()) : 0;
        if (pieces[i].span.begin < endOfItsLine && text.substr(earlier.end, 4) != "    ") {
            lineEnd = endOfItsLine;
            starts.push_back(text.rfind('\n', earlier.begin) + 1);
            starts.push_back(lineEnd);
        }
    }
    std::ranges::sort(starts);
    return starts;
}

class Dates {
public:
    Dates(std::string_view text, const std::vector<std::size_t>& comments)
        : m_comments(comments)
    {
        static const Pattern date(R"((?<!\d)(20\d\d)[-/](\d\d)[-/](\d\d)(?!\d))");
        for (const Pattern::Match& m : date.findAll(text)) {
            const auto number = [&](std::size_t group) { return int(parseInteger(m[group]).value_or(0)); };
            if (const auto time = dateToTime(number(1), number(2), number(3)))
                m_dates.emplace(std::size_t(m[0].data() - text.data()), *time);
        }
    }

    /// The date that stands closest to a place, in the same comment if there is one.
    std::optional<Time> nearest(std::size_t at) const
    {
        if (m_dates.empty())
            return std::nullopt;
        const auto distance = [&](const auto& entry) {
            const bool elsewhere
                = std::ranges::upper_bound(m_comments, entry->first) != std::ranges::upper_bound(m_comments, at);
            return std::pair(elsewhere, std::max(entry->first, at) - std::min(entry->first, at));
        };
        const auto next = m_dates.lower_bound(at);
        if (next == m_dates.begin() || (next != m_dates.end() && distance(next) < distance(std::prev(next))))
            return next->second;
        return std::prev(next)->second;
    }

private:
    const std::vector<std::size_t>& m_comments;
    std::map<std::size_t, Time> m_dates;
};

/// The time of a log's first line, in the year that brings it closest to `date`.
std::optional<Time> startOfLog(std::string_view log, std::optional<Time> date)
{
    // The parser looks back from the time that it is given, so half a year ahead centres the search.
    return LogLineParser(date ? std::optional(*date + 151 * 24h) : std::nullopt).parse(before(log, "\n")).time;
}

bool apart(std::optional<Time> a, std::optional<Time> b, Duration gap)
{
    return a && b && std::chrono::abs(*a - *b) > gap;
}

/// Whether the text from one sighting of the cluster's version to the next leaves room for an update between them.
bool speaksOfUpdate(std::string_view text)
{
    static const Pattern update(R"([Uu]p(?:grad|dat)(?:e|ed|ing)\b|Working towards|Unable to apply)");
    return update.matches(text);
}

} // namespace

Incidents Incidents::find(std::string_view text, const std::vector<Piece>& pieces)
{
    const std::vector<std::size_t> comments = commentStarts(text, pieces);
    const Dates dates(text, comments);
    const auto commentOf = [&](std::size_t i) { return std::ranges::upper_bound(comments, pieces[i].span.begin); };
    Incidents incidents;
    std::vector<Marks> marks;
    for (const Piece& piece : pieces) {
        const std::string_view words = text.substr(piece.span.begin, piece.span.end - piece.span.begin);
        incidents.logTimes.push_back(piece.form == PasteForm::Log ? startOfLog(words, dates.nearest(piece.span.begin))
                                                                  : std::nullopt);
        marks.push_back(marksOf(piece, incidents.logTimes.back()));
    }

    Marks current;
    std::uint16_t number = 0;
    std::size_t lastDated = 0;
    std::size_t versionSeenAt = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        std::size_t firstOfNew = i;
        bool isNew = false;
        if (i > 0 && commentOf(i) != commentOf(i - 1)) {
            Marks comment;
            for (std::size_t j = i; j < pieces.size() && commentOf(j) == commentOf(i); ++j)
                comment.add(marks[j]);
            const bool otherVersion
                = !comment.version.empty() && !current.version.empty() && comment.version != current.version;
            const bool undated = !comment.latest || !current.latest;
            isNew = !current.sameCluster(comment).value_or(!apart(current.latest, comment.latest, gapBetweenComments)
                                                           && !(otherVersion && undated));
        } else {
            const bool muchLater = marks[i].latestFault > current.latest
                && apart(current.latest, marks[i].latestFault, gapWithinComment) && current.latestFault;
            const bool otherVersion = !marks[i].version.empty() && !current.version.empty()
                && marks[i].version != current.version && !current.latest
                && !speaksOfUpdate(text.substr(versionSeenAt, pieces[i].span.end - versionSeenAt));
            isNew = !current.sameCluster(marks[i]).value_or(!muchLater && !otherVersion);
            // The commands and tables that lead up to the first dated piece belong with it.
            if (!otherVersion)
                firstOfNew = std::min(lastDated + 1, i);
            else if (pieces[i - 1].form == PasteForm::Command)
                firstOfNew = i - 1;
        }
        if (isNew && number < mostIncidents) {
            std::fill(incidents.ofPiece.begin() + std::ptrdiff_t(firstOfNew), incidents.ofPiece.end(), ++number);
            current = {};
        }
        current.add(marks[i]);
        if (!marks[i].version.empty())
            versionSeenAt = pieces[i].span.begin;
        incidents.ofPiece.push_back(number);
        if (marks[i].latest || !marks[i].identities.empty() || (i > 0 && commentOf(i) != commentOf(i - 1)))
            lastDated = i;
    }
    return incidents;
}

} // namespace gs::paste
