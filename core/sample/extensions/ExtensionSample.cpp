#include "core/sample/SampleCase.h"

namespace gs {

void addExtensionSample(GatherBuilder& /*gather*/) {}

} // namespace gs
