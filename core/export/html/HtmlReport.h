#pragma once

#include "core/export/draft/CaseReport.h"

#include <functional>

namespace gs {

/// One page that loads nothing and runs nothing.
std::string htmlReport(const CaseReport& report);

/// The same content in the HTML that QTextDocument understands. `imageTag` gives the element for a picture.
std::string printableReport(const CaseReport& report, const std::function<std::string(const ReportPicture&)>& imageTag);

} // namespace gs
