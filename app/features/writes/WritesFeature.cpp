#include "app/Features.h"

namespace gs {

void addWritesFeature(Features& /*features*/) {}

} // namespace gs
