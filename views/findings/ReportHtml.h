#pragma once

#include "core/report/findings/Story.h"
#include "views/findings/ReportView.h"

// The reports of the Findings page. Stories and UpdateStatus must have been built.

namespace gs {

ReportDocument storyReport(const Story& story, const Theme& theme);
ReportDocument updateReport(const Cluster& cluster, const Theme& theme);
/// What could not be checked or read, and what was found clear.
ReportDocument checksReport(const Cluster& cluster, const Theme& theme);
ReportDocument notUnderstoodReport(const Cluster& cluster, const Theme& theme);
ReportDocument historyReport(const Cluster& cluster, const Theme& theme);

/// The anchor of a chain's step in storyReport().
QString stepAnchor(std::size_t step);
/// The whole finding, with the deepest cause's evidence first.
Selection selectionOf(const Story& story);
Selection selectionOf(const Story& story, const StoryStep& step);

} // namespace gs
