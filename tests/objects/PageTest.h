#pragma once

#include "tests/objects/Shop.h"
#include "tests/support/WindowTest.h"
#include "views/common/Table.h"

#include <QApplication>
#include <QLabel>

namespace gs::test {

class PageTest : public WindowTest {
protected:
    /// The cells under a heading, from the top down.
    std::vector<std::string> column(const char* table, std::string_view heading)
    {
        const QAbstractItemModel& model = *find<Table>(table)->model();
        std::vector<std::string> cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            for (int row = 0; model.headerData(column, Qt::Horizontal) == toQString(heading) && row < model.rowCount();
                 ++row)
                cells.push_back(model.index(row, column).data().toString().toStdString());
        }
        return cells;
    }

    /// What the page's visible empty states say.
    std::string explanations()
    {
        QStringList texts;
        for (const QLabel* label : shell().currentPage()->findChildren<QLabel*>()) {
            if (label->isVisible() && label->objectName().startsWith(u"empty"))
                texts << label->text();
        }
        return texts.join(u' ').toStdString();
    }

    static std::string focused()
    {
        return QApplication::focusWidget() ? QApplication::focusWidget()->objectName().toStdString() : "";
    }
    std::string selected() { return workspace().selection().object.display(); }
};

} // namespace gs::test
