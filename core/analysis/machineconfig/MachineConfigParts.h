#pragma once

#include "core/base/Result.h"
#include "core/document/Document.h"

namespace gs {

/// A file, systemd unit or setting that a MachineConfig puts on a node, as text.
struct MachineConfigPart {
    std::string name; ///< A path, "unit kubelet.service" or a field such as "kernelArguments".
    std::optional<std::string> before; ///< Nothing if that config lacks it.
    std::optional<std::string> after;
};

/// The parts in which two MachineConfigs differ, by name, with the files decoded. If `before` is missing, that is all
/// the parts of `after`.
std::vector<MachineConfigPart> differingParts(Value before, Value after);

/// The bytes of an Ignition `data:` URL, unpacked if they are gzipped.
Result<std::string> decodeDataUrl(std::string_view url);

} // namespace gs
