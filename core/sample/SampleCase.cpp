#include "core/sample/SampleCase.h"

namespace gs {

GatherBuilder sampleGather()
{
    GatherBuilder gather;
    for (const auto addPart : {addUpdateSample, addOlmSample, addWritesSample, addExtensionSample, addMonitoringSample})
        addPart(gather);
    return gather;
}

Result<> addInput(CaseLoader& loader, const std::string& name, const Job& job)
{
    if (name != sampleInputName)
        return loader.addPath(name, job);
    loader.addFiles({.name = name, .constructed = true}, sampleGather().contents(), job);
    return {};
}

} // namespace gs
