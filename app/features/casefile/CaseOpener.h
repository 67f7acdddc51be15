#pragma once

#include "app/Shell.h"
#include "core/casefile/CaseFile.h"
#include "views/common/Background.h"

#include <QCoreApplication>

namespace gs {

/// Opens a case file in the window: finds its inputs, asks about those that have moved or changed, and reads them.
class CaseOpener : public QObject {
    Q_DECLARE_TR_FUNCTIONS(CaseOpener)

public:
    /// Is called once the case is showing. `relocated` says that its inputs are not as the file describes them.
    using Opened = std::function<void(SavedCase saved, bool relocated)>;

    explicit CaseOpener(Shell& shell)
        : m_shell(shell)
    {
    }

    void open(const std::string& path, Opened opened);

private:
    void check(std::size_t input);
    void ask(std::size_t input, InputState state);
    void locate(std::size_t input, bool isFolder);

    Shell& m_shell;
    std::string m_path;
    Opened m_opened;
    SavedCase m_saved;
    bool m_relocated = false;
    Background m_background;
};

} // namespace gs
