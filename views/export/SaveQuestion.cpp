#include "views/export/SaveQuestion.h"

#include "core/base/Text.h"

#include <QFileDialog>

namespace gs {

std::optional<SaveTarget> askWhereToSave(QWidget* parent, std::string_view stem, std::string_view extension)
{
    const QString chosen = QFileDialog::getSaveFileName(parent, {}, toQString(concat(stem, extension)),
                                                        toQString(concat("*", extension)));
    if (chosen.isEmpty())
        return std::nullopt;
    if (!chosen.endsWith(toQString(extension), Qt::CaseInsensitive))
        return SaveTarget{concat(chosen.toStdString(), extension)};
    return SaveTarget{chosen.toStdString(), QFileInfo::exists(chosen) ? Overwrite::Allow : Overwrite::Refuse};
}

} // namespace gs
