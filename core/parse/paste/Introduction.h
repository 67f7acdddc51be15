#pragma once

#include "core/model/ObjectRef.h"

namespace gs::paste {

/// What the prose just above some output says that it is about, as in "And the ingress operator shows:". It is `asked`,
/// the target of the command above, if the prose names that again, and has no name if the prose only says that it is
/// something else. Nothing if the prose does not say.
std::optional<ObjectRef> subjectIntroducedBy(std::string_view prose, const ObjectRef& asked);

} // namespace gs::paste
