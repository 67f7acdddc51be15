#pragma once

#include "core/base/Message.h"

#include <QSize>

#include <functional>

class QPainter;

namespace gs {

class Theme;

/// A drawing that needs a QPainter but no widget, for reports. It may point into the cluster that it was made from.
struct Picture {
    std::string name; ///< For a file name: "timeline".
    Message title;
    QSize size;
    /// Paints from (0, 0) in the painter's font.
    std::function<void(QPainter&, const Theme&)> paint;
};

} // namespace gs
