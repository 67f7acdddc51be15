#pragma once

#include "core/export/bundle/Export.h"
#include "views/common/Picture.h"

namespace gs {

using PictureSources = std::vector<std::function<std::vector<Picture>(const Cluster&)>>;

/// Paints in the light theme, whatever the window's is, and needs no widget.
ReportPainter reportPainter(PictureSources sources);

} // namespace gs
