#pragma once

#include "core/model/Object.h"

namespace gs {

bool hasNodeRole(const Object& node, std::string_view role);
bool isControlPlaneNode(const Object& node);

} // namespace gs
