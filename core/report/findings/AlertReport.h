// Alerts as context for a finding or an update.
#pragma once

#include "core/base/Message.h"

namespace gs {

class JsonWriter;
struct Alert;

/// "KubeNodeNotReady on master-0; TargetDown, 4 times (Pending)". Each name comes once.
Message alertsInBrief(const std::vector<const Alert*>& alerts);
/// The addresses of the firing alerts' runbooks, each once.
std::vector<Message> runbooksOf(const std::vector<const Alert*>& alerts);
void writeAlerts(JsonWriter& json, const std::vector<const Alert*>& alerts);

} // namespace gs
