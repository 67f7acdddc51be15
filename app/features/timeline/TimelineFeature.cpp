#include "app/Features.h"
#include "app/cli/Invocation.h"
#include "core/report/timeline/TimelineReport.h"

namespace gs {

void addTimelineFeature(Features& features)
{
    features.commands.push_back(
        {"timeline",
         "INPUT...",
         Message::tr("List the cluster-version operator's sync attempts"),
         {formatOption()},
         [](Invocation& call) { return call.printReport(call.wantsJson() ? timelineJson : timelineText); }});
}

} // namespace gs
