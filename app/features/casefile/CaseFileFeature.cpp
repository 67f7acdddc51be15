#include "app/Features.h"

namespace gs {

void addCaseFileFeature(Features& /*features*/) {}

} // namespace gs
