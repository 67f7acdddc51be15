#include "app/Features.h"
#include "app/features/live/CollectCommand.h"
#include "app/features/live/LiveRecording.h"

namespace gs {

void addLiveFeature(Features& features)
{
    features.commands.push_back(collectCommand());
    features.windowSetups.emplace_back([](Shell& shell) { new LiveRecording(shell); }); // the window owns it
}

} // namespace gs
