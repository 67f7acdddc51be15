#pragma once

#include "core/document/Document.h"

namespace gs {

class JsonWriter;

// A value as text again, with every scalar's type and spelling kept. A missing value is null.
void writeJson(JsonWriter& json, Value value);
/// An `indent` of 0 gives one line.
std::string toJson(Value value, int indent = 4);
/// In the style of `oc get -o yaml`.
std::string toYaml(Value value);

} // namespace gs
