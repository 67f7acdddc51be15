#include "core/sample/SampleCase.h"

namespace gs {

void addWritesSample(GatherBuilder& /*gather*/) {}

} // namespace gs
