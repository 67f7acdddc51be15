#pragma once

#include "core/query/files/FileListing.h"
#include "views/common/Background.h"
#include "views/common/Workspace.h"

#include <QCoreApplication>
#include <QSplitter>

class QLabel;

namespace gs {

class EmptyState;
class FilterField;
class Table;
class TextViewer;

/// The files of a case, a folder at a time or found by name, with the start of the current one.
class FileBrowser : public QSplitter {
    Q_DECLARE_TR_FUNCTIONS(gs::FileBrowser)

public:
    explicit FileBrowser(Workspace& workspace);

    void setSnapshot(SnapshotPtr snapshot, bool sameCase);
    void startFinding();

private:
    /// Makes the entry called `current`, or else the first, the current one.
    void list(const std::string& current = {});
    void goUp();
    void open(std::size_t row);
    void preview(std::size_t row);
    Selection selectionOf(FileId file) const;

    Workspace& m_workspace;
    SnapshotPtr m_snapshot;
    std::string m_folder;
    std::vector<FileEntry> m_entries;
    FileId m_previewed = FileId::None;
    Table* m_table;
    EmptyState* m_listArea;
    FilterField* m_words;
    QLabel* m_place;
    QAction* m_up = nullptr;
    QLabel* m_title;
    TextViewer* m_text;
    EmptyState* m_textArea;
    Background m_background;
};

} // namespace gs
