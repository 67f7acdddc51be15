#include "core/rules/cvo/CvoRules.h"

namespace gs {

std::vector<Rule> cvoRules()
{
    return {lateFailureReportRule(), payloadRetrievalFailedRule(), staleOperatorConditionRule(),
            machineLoggingLostRule()};
}

} // namespace gs
