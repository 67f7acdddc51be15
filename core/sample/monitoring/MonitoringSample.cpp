#include "core/sample/SampleCase.h"

namespace gs {

void addMonitoringSample(GatherBuilder& /*gather*/) {}

} // namespace gs
