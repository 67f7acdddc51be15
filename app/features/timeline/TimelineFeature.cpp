#include "app/Features.h"

namespace gs {

void addTimelineFeature(Features& /*features*/) {}

} // namespace gs
