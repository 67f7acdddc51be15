#include "app/Features.h"
#include "app/Shell.h"
#include "views/coverage/CoveragePage.h"

namespace gs {

void addInputsFeature(Features& features)
{
    features.pages.push_back(
        {PageId::Coverage, Message::tr("Coverage"), [](Shell& shell) { return new CoveragePage(shell.workspace()); }});
}

} // namespace gs
