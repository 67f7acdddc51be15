#include "core/analysis/statements/LogSayings.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/model/Snapshot.h"
#include "core/model/logs/LogReader.h"
#include "core/parse/logs/LogScan.h"

#include <algorithm>
#include <set>

namespace gs {

namespace {

/// How far from its end a log is read for the time at which it ends.
constexpr std::uint64_t tailBytes = std::uint64_t(16) * 1024;

std::optional<Time> endOf(const Content& content, const Log& log)
{
    const std::uint64_t begin = log.end - std::min(log.end - log.begin, tailBytes);
    const std::string tail = content.text(begin, log.end - begin).value_or("");
    const std::vector<std::string_view> lines = split(tail, "\n");
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        if (const auto time = LogLineParser(log.near).parse(*line).time)
            return time;
    }
    return std::nullopt;
}

/// The kept lines of a tally that name other things than its last line does, one line for each thing.
std::vector<Saying> otherThingsSaid(const Content& content, const Log& log, const LogMatch& tally, const Saying& last,
                                    const Knowledge& knowledge)
{
    const Template& title = knowledge.signatureOf(tally.cue).title;
    std::set<std::string> titles{title.filled(last.match.captures).english()};
    std::vector<LogMatch::Place> places(tally.last.rbegin() + 1, tally.last.rend());
    places.push_back(tally.first);
    std::vector<Saying> others;
    for (const LogMatch::Place place : places) {
        std::string text = content.text(place.offset, place.length).value_or("");
        std::vector<CueMatch> matches = knowledge.match(text);
        const auto match = std::ranges::find(matches, tally.cue, &CueMatch::cue);
        if (match == matches.end() || !titles.insert(title.filled(match->captures).english()).second)
            continue;
        Saying& other = others.emplace_back(last);
        other.match = std::move(*match);
        other.first = other.statement.time = LogLineParser(log.near).parse(text).time;
        other.statement.text = std::move(text);
        other.statement.source = sourceRange(log.file, place.offset, place.offset + place.length);
        other.count = 1;
        other.latest.clear();
        other.bytesAfter = log.end - other.statement.source.end();
    }
    return others;
}

std::vector<Saying> sayingsOf(const Cluster& cluster, const Log& log, const Knowledge& knowledge)
{
    const Content& content = *cluster.snapshot().file(log.file).content;
    const auto textAt = [&](LogMatch::Place place) { return content.text(place.offset, place.length).value_or(""); };
    const auto timeAt = [&](LogMatch::Place place) {
        constexpr std::uint64_t longestHeader = 2000;
        return LogLineParser(log.near).parse(textAt({place.offset, std::min(place.length, longestHeader)})).time;
    };
    const std::optional<Time> logEnd = endOf(content, log);
    std::vector<Saying> sayings;
    for (const LogMatch& tally : log.matches) {
        const LogMatch::Place last = tally.last.back();
        Saying saying{{{.kind = StatementKind::LogLine,
                        .text = textAt(last),
                        .source = sourceRange(log.file, last.offset, last.offset + last.length),
                        .speaker = tally.speaker}}};
        Statement& line = saying.statement;
        std::vector<CueMatch> matches = knowledge.match(line.text);
        const auto match = std::ranges::find(matches, tally.cue, &CueMatch::cue);
        if (match == matches.end())
            continue;
        saying.match = std::move(*match);
        const LogLine parsed = LogLineParser(log.near).parse(line.text);
        line.time = parsed.time;
        line.level = parsed.level;
        if (!log.pod.empty()) {
            line.object = ObjectRef::of(kinds::Pod, log.ns, log.pod);
            line.speaker = concat(log.ns, "/", log.pod, "/", log.container);
        }
        findObjectOfLine(cluster, line);
        saying.chosen = isChosen(cluster, log.file);
        saying.count = tally.count;
        saying.first = timeAt(tally.first);
        for (const LogMatch::Place place : tally.last) {
            if (const auto time = timeAt(place))
                saying.latest.push_back(*time);
        }
        saying.logEnd = logEnd;
        saying.bytesAfter = log.end - line.source.end();
        std::vector<Saying> others;
        if (tally.cue.role == Cue::Role::Main && knowledge.signatureOf(tally.cue).fromUser)
            others = otherThingsSaid(content, log, tally, saying, knowledge);
        saying.count -= others.size();
        sayings.push_back(std::move(saying));
        std::ranges::move(others, std::back_inserter(sayings));
    }
    return sayings;
}

} // namespace

void findObjectOfLine(const Cluster& cluster, Statement& line)
{
    static const Pattern pod(R"re( pod="([a-z0-9-]+)/([a-z0-9.-]+)")re");
    if (!line.object.empty() || !contains(line.speaker, " "))
        return;
    if (const auto match = pod.find(line.text)) {
        const auto ref = ObjectRef::of(kinds::Pod, (*match)[1], (*match)[2]);
        if (cluster.find(ref) || cluster.listed(kinds::Pod, ref.ns)) {
            line.object = ref;
            return;
        }
    }
    const std::string_view host = before(line.speaker, " ");
    const auto& objects = cluster.objects();
    for (auto node
         = std::ranges::lower_bound(objects, ObjectRef::of(kinds::Node, "", before(host, ".")), {}, &Object::ref);
         node != objects.end() && node->ref().is(kinds::Node) && node->name().starts_with(before(host, ".")); ++node) {
        if (before(node->name(), ".") == before(host, ".")) {
            line.object = node->ref();
            return;
        }
    }
}

std::vector<Saying> logSayings(const Cluster& cluster, const std::vector<Log>& logs, const Knowledge& knowledge)
{
    std::vector<std::vector<Saying>> found(logs.size());
    parallelFor(logs.size(), [&](std::size_t i) {
        if (!logs[i].matches.empty())
            found[i] = sayingsOf(cluster, logs[i], knowledge);
    });
    std::vector<Saying> all;
    for (std::vector<Saying>& ofLog : found)
        std::ranges::move(ofLog, std::back_inserter(all));
    return all;
}

std::vector<Log> scannedAnew(const Cluster& cluster, const Knowledge& knowledge, const Job& job)
{
    std::vector<Log> logs = cluster.logs();
    parallelFor(logs.size(), [&](std::size_t i) {
        Log& log = logs[i];
        if (!log.stated)
            log.matches = scanLog(*cluster.snapshot().file(log.file).content, log, knowledge, job)
                              .value_or(std::vector<LogMatch>());
    });
    return logs;
}

} // namespace gs
