#include "app/Features.h"

namespace gs {

void addObjectsFeature(Features& /*features*/) {}

} // namespace gs
