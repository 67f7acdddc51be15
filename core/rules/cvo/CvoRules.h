#pragma once

#include "core/rules/Rule.h"

namespace gs {

Rule lateFailureReportRule();
Rule payloadRetrievalFailedRule();
Rule staleOperatorConditionRule();
Rule machineLoggingLostRule();

} // namespace gs
