#include "app/Features.h"

namespace gs {

void addExtensionsFeature(Features& /*features*/) {}

} // namespace gs
