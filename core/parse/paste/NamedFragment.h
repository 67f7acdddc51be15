#pragma once

#include "core/model/ObjectRef.h"

namespace gs::paste {

/// A paste with a command put before the fragment at `offset`, so that it reads as part of `object`, whose name and
/// namespace may be empty.
std::string withFragmentNamed(std::string_view paste, std::size_t offset, const ObjectRef& object);

} // namespace gs::paste
