#include "app/Features.h"
#include "app/features/logs/LogCommands.h"

namespace gs {

void addLogsFeature(Features& features)
{
    features.commands.push_back(logsCommand());
    features.commands.push_back(searchCommand());
}

} // namespace gs
