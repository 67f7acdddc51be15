#include "app/Features.h"

namespace gs {

void addExportFeature(Features& /*features*/) {}

} // namespace gs
