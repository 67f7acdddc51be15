#pragma once

#include "core/export/bundle/Export.h"

class QWidget;

namespace gs {

struct SaveTarget {
    std::string path;
    Overwrite overwrite = Overwrite::Refuse;
};

/// Asks where to save. A file may be replaced only if the user was asked about that very name.
std::optional<SaveTarget> askWhereToSave(QWidget* parent, std::string_view stem, std::string_view extension);

} // namespace gs
