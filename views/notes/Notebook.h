#pragma once

#include "core/casefile/CaseNotes.h"
#include "views/common/Workspace.h"

namespace gs {

/// The pins and notes of the case that a workspace shows. It takes up the workspace's requests to pin and its dismissed
/// findings, and starts afresh with each case.
class Notebook : public QObject {
    Q_OBJECT

public:
    /// Each workspace has one, made on first use.
    static Notebook& of(Workspace& workspace);

    const CaseNotes& notes() const { return m_notes; }
    void restore(CaseNotes notes);
    void setText(std::string text);
    void setExportNotes(ExportNotes notes);
    void setPinNote(std::size_t pin, std::string note);
    void removePin(std::size_t pin);
    /// Puts back the pin that was removed last, and says whether there was one.
    bool undoRemoval();

Q_SIGNALS:
    void changed();
    /// Pins have come or gone, or all the notes are others. changed() follows.
    void rearranged();
    /// The answer to a request to pin. `isNew` is false if it was pinned already.
    void pinned(std::size_t pin, bool isNew);

private:
    explicit Notebook(Workspace& workspace);
    void pin(const Selection& selection);
    void announceRearrangement();

    Workspace& m_workspace;
    CaseNotes m_notes;
    std::vector<std::pair<std::size_t, Pin>> m_removed;
};

} // namespace gs
