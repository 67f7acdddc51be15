#include "app/Features.h"
#include "app/features/objects/ObjectCommands.h"

namespace gs {

void addObjectsFeature(Features& features)
{
    features.commands.push_back(getCommand());
    features.commands.push_back(compareCommand());
}

} // namespace gs
