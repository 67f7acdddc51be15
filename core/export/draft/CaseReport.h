#pragma once

#include "core/analysis/ClusterSummary.h"
#include "core/casefile/ExportNotes.h"
#include "core/rules/Finding.h"

#include <string>
#include <vector>

// What a draft or report says, in English. All of its text has been through redaction, if that is on.
namespace gs {

struct ReportQuote {
    std::string note;
    std::string file; ///< In the bundle.
    std::uint64_t line = 0;
    std::string text;
    FileId origin = FileId::None;
    std::uint64_t originalLine = 0;
};

struct ReportFinding {
    std::string rule;
    std::size_t cluster = 0; ///< In CaseReport::clusters.
    Severity severity = Severity::Info;
    Certainty certainty = Certainty::Observed;
    std::string title;
    std::string detail;
    std::optional<Time> since;
    ObjectRef subject;
    std::vector<ObjectRef> chain;
    std::vector<std::string> facts;
    std::vector<std::string> alternatives;
    std::vector<std::string> knownBugs;
    std::string remedy;
    std::string nextStep;
    std::vector<ReportQuote> quotes;
    std::vector<std::string> symptoms;
    std::string impact; ///< See impactOf().
};

struct ReportPin {
    std::string title;
    std::string note;
    std::optional<TimeRange> time;
    std::vector<ReportQuote> quotes;
};

struct ReportPicture {
    std::string name; ///< Without an extension.
    std::string title;
    std::string svg;
    std::string png;
};

struct CaseReport {
    std::vector<ClusterSummary> clusters;
    std::vector<ReportFinding> findings;
    std::vector<ReportPin> pins;
    std::string notes;
    DraftWords draft; ///< As far as the engineer has worded it.
    std::vector<std::string> missingData; ///< What the rules that could not tell need.
    std::vector<ReportPicture> pictures;
    bool redacted = true;
    bool constructed = false; ///< The data is the sample's.
};

/// Empty if the figure is unknown.
std::string figureInWords(const Fact::Figure& figure);

/// What a fault holds up beyond its own subject, as a sentence without its full stop; empty if nothing.
std::string impactOf(const Finding& finding, const ClusterSummary& cluster);

/// The component of OpenShift's bug tracker that likeliest owns a finding; empty if the finding does not say.
std::string_view suggestedComponent(const ReportFinding& finding);

} // namespace gs
