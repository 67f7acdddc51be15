#include "views/common/SafeText.h"
#include "views/common/Table.h"
#include "views/palette/CommandPalette.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

class ShortcutList final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ShortcutList)

public:
    ShortcutList(QMainWindow& window, std::vector<OfferedAction> actions)
        : QDialog(&window)
    {
        // The page's keys come first, since the menus show their own. Those that all tables have are listed once.
        std::ranges::stable_partition(
            actions, [](const OfferedAction& offered) { return !qobject_cast<QMenu*>(offered.action->parent()); });
        std::erase_if(actions, [](const OfferedAction& offered) {
            return qobject_cast<Table*>(offered.action->parent()) && offered.action->objectName().isEmpty();
        });
        for (const OfferedAction& offered : actions) {
            if (!offered.keys().isEmpty())
                m_rows.push_back({offered.keys(), offered.place, offered.text()});
        }
        m_rows.insert(m_rows.end(),
                      {{tr("Enter"), tr("Any table"), tr("Open the row")},
                       {tr("Ctrl+C"), tr("Any table"), tr("Copy the selected rows as text")},
                       {tr("Ctrl+Shift+C"), tr("Any table"), tr("Copy the selected rows as Markdown")},
                       {tr("Shift+Up, Down"), tr("Any table or log"), tr("Extend the selection")},
                       {tr("Home, End"), tr("Any table or log"), tr("Go to the first or last row")},
                       {tr("W, S, +, -"), tr("Timeline"), tr("Zoom in and out")},
                       {tr("A, D"), tr("Timeline"), tr("Move in time")},
                       {tr("F"), tr("Timeline"), tr("Bring the selection into view")},
                       {tr("Comma, full stop"), tr("Timeline"), tr("Step to the previous or next item")},
                       {tr("Left, Right"), tr("Histogram"), tr("Move the marked range; with Shift, extend it")},
                       {tr("Esc"), tr("Histogram"), tr("Clear the marked range")}});

        setObjectName(u"shortcutList"_s);
        setWindowTitle(tr("Keyboard Shortcuts"));
        auto* table = new Table(u"shortcutTable"_s, windowTitle());
        const auto column = [this](std::size_t at) { return [this, at](std::size_t row) { return m_rows[row][at]; }; };
        table->setRows(m_rows.size(),
                       {{tr("Keys"), 17, column(0)}, {tr("Where"), 15, column(1)}, {tr("Action"), 30, column(2)}});
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(table);
        layout->addWidget(plainLabel(tr("The list includes the keys of the page that is showing.")));
        layout->addWidget(buttons);
        resize(QSize(46, 36) * fontMetrics().height());
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::finished, this, &QObject::deleteLater);
    }

private:
    std::vector<std::array<QString, 3>> m_rows;
};

} // namespace

void showShortcutList(QMainWindow& window, const std::vector<OfferedAction>& actions)
{
    (new ShortcutList(window, actions))->open();
}

} // namespace gs
