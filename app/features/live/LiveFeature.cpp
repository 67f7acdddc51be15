#include "app/Features.h"

namespace gs {

void addLiveFeature(Features& /*features*/) {}

} // namespace gs
