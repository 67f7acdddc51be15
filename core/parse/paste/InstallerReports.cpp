#include "core/parse/paste/InstallerReports.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"
#include "core/parse/install/InstallerMessages.h"

namespace gs::paste {

namespace {

/// The message that holds the report at `at`, if its line has kept its header.
std::optional<InstallerMessage> messageAround(const Region& region, std::size_t at)
{
    const std::size_t feed = region.text.rfind('\n', at);
    std::size_t begin = feed == std::string_view::npos ? 0 : feed + 1;
    const auto lineAt = [&](std::size_t from) { return region.text.substr(from, region.lineEnd(from) - from); };
    auto message = begin + 200 >= at ? parseInstallerLine(lineAt(begin), begin) : std::nullopt;
    while (message && (begin = region.lineEnd(begin) + 1) < region.text.size()
           && continueMessage(*message, parseInstallerLine(lineAt(begin), begin), lineAt(begin), begin)) {}
    return message;
}

} // namespace

std::optional<Piece> findInstallerReport(const Region& region)
{
    static const Pattern endOfLine(R"re((?m)"? (?:time="[^"]+" )?level=| (?:ERROR|INFO|FATAL) |("?$))re");
    auto report = findOperatorReport(region.text, region.from);
    if (!report)
        return std::nullopt;
    const std::string_view end = endOfLine.find(report->message).value().front();
    report->message = report->message.substr(0, std::size_t(end.data() - report->message.data()));
    Span span{report->begin, region.spanOf(report->message).end};
    // Where line breaks are lost, the next header ends the report.
    const auto message = end.size() > 1 ? std::nullopt : messageAround(region, span.begin);
    if (const auto whole = message ? findOperatorReport(message->text) : std::nullopt) {
        report = whole;
        span.end = std::size_t(message->end);
    }
    Field object;
    Field& condition = object.append("status.conditions", span);
    condition.set("message", trimmed(report->message), span);
    condition.set("reason", report->reason, span);
    condition.set("status", report->status, span);
    condition.set("type", report->type, span);
    setKind(object, kinds::ClusterOperator, span);
    object.set("metadata.name", report->name, span);
    return Piece{span, PasteForm::Conditions, {{std::move(object), Change::State, true}}};
}

} // namespace gs::paste
