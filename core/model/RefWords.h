#pragma once

#include "core/base/Message.h"
#include "core/model/ObjectRef.h"

namespace gs {

/// A step of a chain as people read it: "Pod shop/cart", "a Subscription" where the input gives no name, and "the
/// quoted message" where it gives no kind either.
Message refInWords(const ObjectRef& ref);

} // namespace gs
