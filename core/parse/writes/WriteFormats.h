#pragma once

#include "core/parse/Format.h"

namespace gs {

/// An API server's audit log, at any level.
Format auditLogFormat();
/// The output of `etcdctl watch`, in its fields, simple and json forms.
std::vector<Format> etcdWatchFormats();

} // namespace gs
