#include "app/Features.h"
#include "app/features/signatures/RulesCommand.h"

namespace gs {

void addSignaturesFeature(Features& features)
{
    features.commands.push_back(rulesCommand());
}

} // namespace gs
