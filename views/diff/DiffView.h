#pragma once

#include "views/common/Background.h"
#include "views/diff/DiffPainter.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QToolBar;

namespace gs {

/// Two texts side by side or unified, with the changed words marked. For objects, make the texts with comparableYaml().
///
/// While it has focus, N and P step through the changes, U switches the mode, A shows all lines, and Ctrl+C copies the
/// diff as text.
class DiffView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DiffView)

public:
    explicit DiffView(QWidget* parent = nullptr);

    /// Large texts are compared in the background.
    void setTexts(DiffTitles titles, std::string before, std::string after);
    /// Shows `why` in place of a diff.
    void clear(const QString& why = {});

    DiffMode mode() const;
    void setMode(DiffMode mode);
    /// Puts a button for one of the owner's actions beside the view's own.
    void addTool(QAction* action);

    /// What Ctrl+C copies: the diff as `diff -u` prints it.
    QString unifiedText() const;

private:
    class Canvas;

    void present(DiffTitles titles, LineDiff diff);
    void arrange();

    Canvas* m_canvas;
    QToolBar* m_tools;
    QLabel* m_summary;
    QAction* m_unified;
    QAction* m_allLines;
    Background m_background;
};

} // namespace gs
