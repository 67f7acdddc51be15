#pragma once

#include "core/sample/GatherBuilder.h"

namespace gs {

/// The name that stands for the sample wherever an input is expected.
constexpr std::string_view sampleInputName = "--sample";

/// A small invented cluster with a fault for each page to show. It is analysed like any other input.
GatherBuilder sampleGather();
/// Adds an input as the user named it: a path, "-" or the sample.
Result<> addInput(CaseLoader& loader, const std::string& name, const Job& job = {});

// Each area's part of the story. The first makes the cluster itself.
void addUpdateSample(GatherBuilder& gather);
void addOlmSample(GatherBuilder& gather);
void addWritesSample(GatherBuilder& gather);
void addExtensionSample(GatherBuilder& gather);
void addMonitoringSample(GatherBuilder& gather);

} // namespace gs
