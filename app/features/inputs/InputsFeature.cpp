#include "app/Features.h"

namespace gs {

void addInputsFeature(Features& /*features*/) {}

} // namespace gs
