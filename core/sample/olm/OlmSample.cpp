#include "core/sample/SampleCase.h"

namespace gs {

void addOlmSample(GatherBuilder& /*gather*/) {}

} // namespace gs
