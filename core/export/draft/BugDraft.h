#pragma once

#include "core/export/draft/CaseReport.h"
#include "core/export/draft/Markup.h"

namespace gs {

/// Jira refuses a longer description or comment.
constexpr std::size_t longestDraft = 32'766;

/// In the template of OpenShift's bug tracker. Quotes and then findings are left out as far as it takes to fit.
std::string bugDraft(const CaseReport& report, Markup markup);

/// The findings alone, for a comment.
std::string findingsText(const CaseReport& report, Markup markup);

/// Plain text that asks the customer for what the case lacks.
std::string dataRequest(const CaseReport& report);

/// The engineer's note leads, or else the impact of the worst fault. A harmless finding suggests nothing.
DraftWords suggestedWords(const CaseReport& report);

// The parts that the HTML report shares.
/// The engineer's own, or the suggestion; empty if there is neither.
std::string summaryOf(const CaseReport& report);
/// The description and the steps, as far as the engineer has written them.
Prose writtenBlocks(const CaseReport& report);
/// "4.20.3 on AWS, updating from 4.20.2, captured ...".
std::string clusterInWords(const ClusterSummary& cluster);
Prose findingBlocks(const ReportFinding& finding, std::size_t mostQuotes);
Prose notesBlocks(const CaseReport& report, std::size_t mostQuotes);
/// Says whether the text is redacted, and whether its data is real.
std::string provenance(const CaseReport& report);

} // namespace gs
