#include "views/notes/NotesPage.h"

#include "core/base/Text.h"
#include "core/rules/Diagnosis.h"
#include "views/common/EmptyState.h"
#include "views/common/SafeText.h"
#include "views/common/Table.h"
#include "views/notes/Notebook.h"
#include "views/search/PatternControls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QToolButton>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

QPlainTextEdit* noteEditor(const QString& name, const QString& title, const QString& prompt)
{
    auto* editor = new QPlainTextEdit;
    editor->setObjectName(name);
    editor->setAccessibleName(title);
    editor->setPlaceholderText(prompt);
    editor->setTabChangesFocus(true);
    return editor;
}

QWidget* section(const QString& title, QWidget* content, QWidget* button = nullptr)
{
    auto* heading = new QHBoxLayout;
    heading->addWidget(headingLabel(title, 1), 1);
    if (button)
        heading->addWidget(button);
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(content, 1);
    return whole;
}

void showQuietly(QPlainTextEdit& editor, const std::string& text)
{
    const QSignalBlocker quiet(editor);
    if (editor.toPlainText() != toQString(text))
        editor.setPlainText(toQString(text));
}

QString timeInWords(const std::optional<TimeRange>& time)
{
    if (!time)
        return {};
    const std::string begin = formatDateTime(time->begin);
    return toQString(time->begin == time->end ? begin : concat(begin, " + ", formatDuration(time->length())));
}

} // namespace

NotesPage::NotesPage(Workspace& workspace)
    : Page(workspace)
    , m_notebook(Notebook::of(workspace))
    , m_pins(new Table(u"pinTable"_s, tr("Pins")))
    , m_lostText(
          plainLabel(tr("Some of the pinned text is no longer in the case's inputs, so it cannot be shown in place.")))
    , m_pinArea(new EmptyState(m_pins))
    , m_pinNote(noteEditor(u"pinNote"_s, tr("Note on the pin"), tr("Why this matters")))
    , m_text(noteEditor(u"caseNotes"_s, tr("Notes on the case"), tr("What you know so far, and what to ask for next")))
    , m_dismissed(new Table(u"dismissedTable"_s, tr("Dismissed findings")))
{
    arrange();
    describeColumns();
    connect(&m_notebook, &Notebook::rearranged, this, &NotesPage::showPins);
    connect(&m_notebook, &Notebook::pinned, this, [this](std::size_t pin) {
        m_pins->setCurrentRow(pin, false);
        showPinNote();
    });
    connect(&workspace, &Workspace::dismissedChanged, this, &NotesPage::showDismissed);
    connect(m_pins, &Table::rowPicked, this, [this](std::size_t pin) {
        showPinNote();
        this->workspace().select(selectionOf(pin));
    });
    connect(m_pins, &Table::rowOpened, this, &NotesPage::openPin);
    connect(m_text, &QPlainTextEdit::textChanged, this,
            [this] { m_notebook.setText(m_text->toPlainText().toStdString()); });
    connect(m_pinNote, &QPlainTextEdit::textChanged, this, [this] {
        if (const auto pin = m_pins->currentRow())
            m_notebook.setPinNote(*pin, m_pinNote->toPlainText().toStdString());
        m_pins->viewport()->update();
    });
    showPins();
}

void NotesPage::arrange()
{
    QAction* remove = addLocalAction(*m_pins, u"removePin"_s, tr("Remove the Pin"), QKeySequence::Delete, [this] {
        if (const auto pin = m_pins->currentRow())
            m_notebook.removePin(*pin);
    });
    addLocalAction(*this, u"undoRemovePin"_s, tr("Put Back the Removed Pin"), QKeySequence::Undo,
                   [this] { m_notebook.undoRemoval(); });
    QAction* restore
        = addLocalAction(*m_dismissed, u"restoreFinding"_s, tr("Restore the Finding"), QKeySequence::Delete, [this] {
              std::set<std::string> keys = workspace().dismissed();
              keys.erase(m_dismissedRows.empty() ? "" : m_dismissedRows[m_dismissed->currentRow().value_or(0)].first);
              workspace().setDismissed(std::move(keys));
          });

    auto* editors = new QSplitter;
    editors->addWidget(section(m_pinNote->accessibleName(), m_pinNote));
    editors->addWidget(section(m_text->accessibleName(), m_text));
    m_dismissedSection = section(m_dismissed->accessibleName(), m_dismissed, buttonFor(restore, tr("Restore")));
    editors->addWidget(m_dismissedSection);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(section(m_pins->accessibleName(), m_pinArea, buttonFor(remove, tr("Remove"))));
    splitter->addWidget(editors);
    for (QSplitter* each : {editors, splitter}) {
        each->setChildrenCollapsible(false);
        each->setHandleWidth(fontMetrics().height() / 2);
        each->setSizes(QList<int>(each->count(), fontMetrics().height() * 20));
    }
    m_lostText->setObjectName(u"pinLostText"_s);
    auto* column = new QVBoxLayout(this);
    column->addWidget(splitter, 1);
    column->addWidget(m_lostText);
}

void NotesPage::describeColumns()
{
    const auto pin = [this](std::size_t row) -> const Pin& { return m_notebook.notes().pins[row]; };
    m_pins->setRows(0,
                    {{tr("Kind"), 9, [pin](std::size_t row) { return pinKindInWords(pin(row).kind()).translated(); }},
                     {tr("Time (UTC)"), 20, [pin](std::size_t row) { return timeInWords(pin(row).time); }},
                     {tr("What"), 42, [pin](std::size_t row) { return toQString(pin(row).title); }},
                     {tr("Text"), 32, [pin](std::size_t row) { return toQString(pin(row).gist()); }},
                     {tr("Note"), 20, [pin](std::size_t row) { return toQString(pin(row).note); }}});
    m_dismissed->setRows(0, {{tr("Finding"), 20, [this](std::size_t row) { return m_dismissedRows[row].second; }}});
}

void NotesPage::present(bool /*sameCase*/)
{
    showDismissed();
}

void NotesPage::showPins()
{
    const CaseNotes& notes = m_notebook.notes();
    const std::size_t current = m_pins->currentRow().value_or(SIZE_MAX);
    m_pins->setRowCount(notes.pins.size());
    if (notes.pins.empty()) {
        m_pinArea->explain(tr("Nothing is pinned"),
                           tr("On any page, Ctrl+D pins the selected finding, object, lines or time range."));
    } else {
        m_pinArea->showContent();
        m_pins->setCurrentRow(std::min(current, notes.pins.size() - 1), false);
    }
    setFocusProxy(notes.pins.empty() ? static_cast<QWidget*>(m_text) : m_pins);
    showQuietly(*m_text, notes.text);
    showPinNote();
}

void NotesPage::showPinNote()
{
    const auto pin = m_pins->currentRow();
    m_pinNote->setEnabled(pin.has_value());
    m_lostText->setVisible(pin && workspace().snapshot()
                           && selectionOf(*pin).evidence.size() < m_notebook.notes().pins[*pin].places.size());
    showQuietly(*m_pinNote, pin ? m_notebook.notes().pins[*pin].note : std::string());
}

void NotesPage::annotate(std::size_t pin)
{
    m_pins->setCurrentRow(pin, false);
    showPinNote();
    workspace().select(selectionOf(pin));
    m_pinNote->setFocus();
    m_pinNote->moveCursor(QTextCursor::End);
}

void NotesPage::showDismissed()
{
    m_dismissed->setRowCount(0);
    m_dismissedRows.clear();
    for (const std::string& key : workspace().dismissed()) {
        const Finding* finding = shown() ? shown()->derived<Diagnosis>().find(key) : nullptr;
        m_dismissedRows.emplace_back(key, finding ? finding->title.translated() : toQString(key));
    }
    m_dismissed->setRowCount(m_dismissedRows.size());
    m_dismissedSection->setVisible(!m_dismissedRows.empty());
}

Selection NotesPage::selectionOf(std::size_t pin) const
{
    const Pin& pinned = m_notebook.notes().pins[pin];
    return {toQString(pinned.title), pinned.object, pinned.finding, evidenceOf(*workspace().snapshot(), pinned),
            pinned.time};
}

void NotesPage::openPin(std::size_t pin)
{
    const Pin pinned = m_notebook.notes().pins[pin];
    const Selection selection = selectionOf(pin);
    if (pinned.cluster < workspace().snapshot()->clusters().size())
        workspace().chooseCluster(pinned.cluster);
    switch (pinned.kind()) {
    case PinKind::Finding:
        return workspace().go(PageId::Findings, selection);
    case PinKind::Object:
        return workspace().go(PageId::Objects, selection);
    case PinKind::Lines:
        if (!selection.evidence.empty())
            workspace().go(PageId::Logs, selection);
        return;
    case PinKind::TimeRange:
        workspace().setTimeRange(pinned.time);
        return workspace().go(PageId::Logs, selection);
    }
}

} // namespace gs
