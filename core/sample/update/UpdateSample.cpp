#include "core/sample/SampleCase.h"

namespace gs {

void addUpdateSample(GatherBuilder& /*gather*/) {}

} // namespace gs
