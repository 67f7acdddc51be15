#include "app/Features.h"
#include "app/cli/Invocation.h"
#include "core/report/findings/FindingsJson.h"

namespace gs {

void addFindingsFeature(Features& features)
{
    features.commands.push_back({"analyze",
                                 "INPUT...",
                                 Message::tr("Name the causes of what is wrong, with evidence"),
                                 {formatOption()},
                                 [](Invocation& call) { return call.printReport(findingsJson); }});
}

} // namespace gs
