#pragma once

#include "core/input/Content.h"

#include <optional>

// `zip -s` and WinZip split a zip into "x.z01", "x.z02" and so on, and last "x.zip".
namespace gs {

/// What the end of a zip says of the volumes before its last. Nothing if it has no end, as when it was cut.
std::optional<unsigned> volumesBeforeLast(const Content& zip);
/// The volumes among which `path` is, from the first up to any that is missing. Empty if it is not among those.
std::vector<std::string> zipVolumes(const std::string& path);
/// A file that does not start as an archive is a later volume of one.
bool isStrayZipVolume(std::string_view path, const Content& content);
Message volumesMissing();

} // namespace gs
