#pragma once

#include "core/base/Job.h"
#include "core/load/CaseLoader.h"
#include "views/common/Workspace.h"

class QAction;
class QMainWindow;
class QMenu;

namespace gs {

enum class MenuId : std::uint8_t { File, Edit, View, Go, Cluster, Help };

/// What a feature may ask of the window.
class Shell {
public:
    /// Adds inputs to a case. It runs on a worker thread.
    using Reading = std::function<Result<>(CaseLoader&, const Job&)>;

    virtual ~Shell() = default;

    /// The parent for dialogs and for a feature's own objects; also has the status bar.
    virtual QMainWindow& window() = 0;
    virtual Workspace& workspace() = 0;
    /// The widget of the page that is showing, or null.
    virtual QWidget* currentPage() = 0;

    /// Adds a menu entry. `id` becomes its object name. With `needsCase` it is enabled only while a case is open.
    virtual QAction* addCommand(MenuId menu, const QString& id, const QString& text, const QKeySequence& keys,
                                bool needsCase, std::function<void()> trigger)
        = 0;
    /// Also offers an action as a button on the start page.
    virtual void offerOnStartPage(QAction* action) = 0;
    /// Also offers an action as a button at the end of the case header.
    virtual void offerInHeader(QAction* action) = 0;

    /// Reads inputs as a new case, with progress and Stop. `opened` is called once the case is showing.
    virtual void open(const std::vector<std::string>& inputs, std::function<void()> opened = {}) = 0;
    /// The same for any way of reading. With `addToCase` the open case, if there is one, is extended instead.
    virtual void read(Reading reading, bool addToCase, std::function<void()> opened = {}) = 0;
    /// `mayLeave` is asked before the case is closed or replaced, and can refuse.
    virtual void guardCase(std::function<bool()> mayLeave) = 0;
    virtual void rememberRecent(const std::vector<std::string>& inputs) = 0;

    /// A passing remark in the status bar.
    virtual void inform(const QString& text) = 0;
    /// An error that stays in the window, where it can be copied, until it is closed.
    virtual void complain(const QString& text) = 0;
};

} // namespace gs
