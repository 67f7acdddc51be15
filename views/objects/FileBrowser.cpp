#include "views/objects/FileBrowser.h"

#include "core/base/Text.h"
#include "views/common/EmptyState.h"
#include "views/common/Filters.h"
#include "views/common/SafeText.h"
#include "views/common/Table.h"
#include "views/objects/TextViewer.h"
#include "views/search/PatternControls.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>

namespace gs {

using namespace Qt::StringLiterals;

FileBrowser::FileBrowser(Workspace& workspace)
    : m_workspace(workspace)
    , m_table(new Table(u"files"_s, tr("Files")))
    , m_listArea(new EmptyState(m_table))
    , m_words(new FilterField(u"fileWords"_s, tr("Words in a path, in all folders"), m_table))
    , m_place(plainLabel())
    , m_title(headingLabel({}, 1))
    , m_text(new TextViewer(u"fileText"_s, tr("Text of the file")))
    , m_textArea(new EmptyState(m_text))
{
    m_place->setObjectName(u"fileFolder"_s);
    m_title->setObjectName(u"fileTitle"_s);
    for (QLabel* label : {m_place, m_title})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_table->setTextElideMode(Qt::ElideLeft);
    auto* left = new QWidget;
    m_up = addLocalAction(*left, u"fileUp"_s, tr("Go Up a Folder"), Qt::Key_Backspace, [this] { goUp(); });
    auto* bar = new QHBoxLayout;
    bar->addWidget(buttonFor(m_up, tr("Up")));
    bar->addWidget(m_words);
    auto* listing = new QVBoxLayout(left);
    listing->setContentsMargins({});
    listing->addLayout(bar);
    listing->addWidget(m_place);
    listing->addWidget(m_listArea, 1);

    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins({});
    column->addWidget(m_title);
    column->addWidget(m_textArea, 1);
    m_text->addTool(
        buttonFor(addLocalAction(*this, u"fileOpen"_s, tr("Open the File in the Log Viewer"), Qt::CTRL | Qt::Key_Return,
                                 [this] {
                                     if (m_previewed != FileId::None)
                                         m_workspace.go(PageId::Logs, selectionOf(m_previewed));
                                 }),
                  tr("Open in Log Viewer")));
    setChildrenCollapsible(false);
    addWidget(left);
    addWidget(right);
    setSizes({2000, 3000});
    setFocusProxy(m_table);

    connect(m_words, &QLineEdit::textChanged, this, [this] { list(); });
    connect(m_table, &Table::rowPicked, this, &FileBrowser::preview);
    connect(m_table, &Table::rowOpened, this, &FileBrowser::open);
}

void FileBrowser::setSnapshot(SnapshotPtr snapshot, bool sameCase)
{
    const auto row = sameCase ? m_table->currentRow() : std::nullopt;
    m_snapshot = std::move(snapshot);
    // A second input moves every path under the name of its own.
    if (!sameCase || listFolder(*m_snapshot, m_folder).empty()) {
        m_words->clearQuietly();
        m_previewed = FileId::None;
        const auto top = m_snapshot ? listFolder(*m_snapshot, {}) : std::vector<FileEntry>();
        m_folder = top.size() == 1 && top[0].file == FileId::None ? top[0].name : "";
    }
    list(row ? std::string(m_entries[*row].name) : "");
}

void FileBrowser::startFinding()
{
    if (m_text->isAncestorOf(window()->focusWidget()))
        m_text->startFinding();
    else
        m_words->startTyping();
}

void FileBrowser::list(const std::string& current)
{
    const bool finds = !m_words->text().trimmed().isEmpty();
    m_table->setRowCount(0);
    m_entries = !m_snapshot ? std::vector<FileEntry>()
        : finds             ? findFiles(*m_snapshot, WordFilter(m_words->utf8()))
                            : listFolder(*m_snapshot, m_folder);
    m_up->setEnabled(!finds && !m_folder.empty());
    m_place->setText(finds ? Message::tr("%n {file|files} found", nullptr, std::ssize(m_entries)).translated()
                           : fontMetrics().elidedText(u'/' + toQString(m_folder), Qt::ElideLeft,
                                                      fontMetrics().averageCharWidth() * 56));
    m_place->setToolTip(plainToolTip(toQString(m_folder)));
    m_table->setRows(m_entries.size(),
                     {{tr("Name"), 30, [this](std::size_t row) { return toQString(m_entries[row].name); }},
                      {tr("Files"), 5,
                       [this](std::size_t row) {
                           return m_entries[row].file == FileId::None ? QString::number(m_entries[row].files)
                                                                      : QString();
                       },
                       [this](std::size_t row) { return double(m_entries[row].files); }},
                      {tr("Size"), 8, [this](std::size_t row) { return toQString(formatBytes(m_entries[row].bytes)); },
                       [this](std::size_t row) { return double(m_entries[row].bytes); }}});
    m_table->setColumnHidden(1, finds);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    if (m_entries.empty()) {
        m_background.cancel();
        m_previewed = FileId::None;
        m_title->clear();
        m_textArea->explain({});
        return m_listArea->explain(tr("No path has these words."),
                                   tr("To look inside the files, use the Search page."));
    }
    m_listArea->showContent();
    const auto kept = std::ranges::find(m_entries, current, &FileEntry::name);
    m_table->setCurrentRow(kept == m_entries.end() ? 0 : std::size_t(kept - m_entries.begin()));
}

void FileBrowser::goUp()
{
    const std::string left = std::exchange(m_folder, folderAbove(*m_snapshot, m_folder));
    list(left.substr(m_folder.size()));
}

void FileBrowser::open(std::size_t row)
{
    if (m_entries[row].file != FileId::None)
        return m_text->setFocus();
    m_folder += m_entries[row].name;
    list();
}

Selection FileBrowser::selectionOf(FileId file) const
{
    return {.title = toQString(baseName(m_snapshot->file(file).path)), .evidence = {{.source = {file}}}};
}

void FileBrowser::preview(std::size_t row)
{
    const FileEntry& entry = m_entries[row];
    const bool same = std::exchange(m_previewed, entry.file) == entry.file;
    if (entry.file == FileId::None) {
        m_background.cancel();
        m_title->clear();
        return m_textArea->explain(
            Message::tr("A folder of %n {file|files}", nullptr, std::int64_t(entry.files)).translated(),
            tr("Enter opens it, and Backspace goes up."));
    }
    if (!same && isAncestorOf(window()->focusWidget()) && isVisible())
        m_workspace.select(selectionOf(entry.file));
    m_background.run(
        [snapshot = m_snapshot, file = entry.file](const Job&) { return FilePreview::of(snapshot->file(file)); },
        [this, same, name = std::string(baseName(entry.name))](const Result<FilePreview>& start) {
            m_title->setText(!start || start->whole
                                 ? toQString(name)
                                 : tr("%1: only its start. The log viewer shows all of it.").arg(toQString(name)));
            if (!start || start->text.empty())
                return m_textArea->explain(start ? tr("This file is empty.") : start.error().translated());
            m_textArea->showContent();
            m_text->setText(toQString(start->text), TextViewer::syntaxOf(name), same);
        });
}

} // namespace gs
