#include "app/Features.h"

namespace gs {

void addLogsFeature(Features& /*features*/) {}

} // namespace gs
