#pragma once

#include "app/features/casefile/CaseOpener.h"
#include "app/features/casefile/RecoveryCopy.h"

#include <QTimer>

namespace gs {

class Notebook;

/// Keeps a window's notes from being lost: saves them, asks before they are left, and holds a copy against a crash.
class CaseKeeper : public QObject {
    Q_OBJECT

public:
    /// Adds its menu entries, and lives as long as the window.
    explicit CaseKeeper(Shell& shell);

    void open(const std::string& path);

private:
    class Writer;

    bool unsaved() const;
    bool mayLeave();
    QString askForPath();
    void save(bool askWhere);
    void markSaved(const std::string& path, CaseNotes notes, std::size_t inputs);
    void followChange();
    void writeRecoveryCopy();
    void dropRecoveryCopy();
    void recover();

    Shell& m_shell;
    Notebook& m_notebook;
    CaseOpener m_opener;
    std::shared_ptr<Writer> m_writer;
    QAction* m_recover = nullptr;
    std::string m_path; // empty until the case is saved
    CaseNotes m_savedNotes;
    std::size_t m_savedInputs = 0; // 0 if the file describes them wrongly
    bool m_mayDiscard = false; // the user has agreed to lose the notes as they are now
    std::shared_ptr<RecoveryCopy> m_recovery;
    QTimer m_recoveryDelay;
    Background m_saving;
    Background m_recovering;
};

} // namespace gs
