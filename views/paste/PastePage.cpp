#include "views/paste/PastePage.h"

#include "core/base/Text.h"
#include "core/base/Unnamed.h"
#include "core/model/Kinds.h"
#include "core/parse/paste/NamedFragment.h"
#include "views/common/EmptyState.h"
#include "views/common/SafeText.h"
#include "views/common/Table.h"
#include "views/signatures/SignatureRequests.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSplitter>
#include <QTextBlock>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

std::vector<const PasteSpans*> pastesIn(const Snapshot& snapshot)
{
    std::vector<const PasteSpans*> pastes;
    for (const Cluster& cluster : snapshot.clusters())
        std::ranges::copy(cluster.records<PasteSpans>(), std::back_inserter(pastes));
    return pastes;
}

Status statusOf(const PasteSpans::Entry& entry)
{
    if (entry.kindGuessed && !entry.remark.empty())
        return Status::Warning;
    if (entry.form == PasteForm::NotUnderstood && !entry.spoken)
        return entry.remark.empty() ? Status::Unknown : Status::Warning;
    return entry.form == PasteForm::Command ? Status::Neutral : Status::Healthy;
}

} // namespace

/// The pastes of the whole case as Qt holds text, since one paste can speak of several clusters.
struct PastePage::Texts {
    struct Row {
        const PasteSpans::Entry* entry;
        int begin; // in the text of its file
        int end;
    };

    std::map<FileId, QString> files;
    std::vector<Row> rows;

    static Texts build(const Cluster& cluster)
    {
        Texts texts;
        for (const PasteSpans* paste : pastesIn(cluster.snapshot())) {
            const std::string bytes = cluster.snapshot().file(paste->file).content->text().value_or("");
            QString& text = texts.files[paste->file];
            std::size_t done = 0;
            const auto advanceTo = [&](std::uint64_t offset) {
                const std::size_t end = std::clamp<std::size_t>(offset, done, bytes.size());
                text += toQString(printable(bytes.substr(done, end - done)));
                done = end;
                return int(text.size());
            };
            for (const PasteSpans::Entry& entry : paste->entries)
                texts.rows.push_back({&entry, advanceTo(entry.source.offset), advanceTo(entry.source.end())});
            advanceTo(bytes.size());
        }
        return texts;
    }
};

PastePage::PastePage(Workspace& workspace, Rewrite rewrite)
    : Page(workspace)
    , m_rewrite(std::move(rewrite))
    , m_summary(headingLabel())
    , m_table(new Table(u"pasteSpans"_s, tr("Stretches of the paste")))
    , m_text(new QPlainTextEdit)
{
    m_summary->setObjectName(u"pasteSummary"_s);
    m_text->setObjectName(u"pasteText"_s);
    m_text->setAccessibleName(tr("Pasted text"));
    m_text->setReadOnly(true);
    m_text->setFont(Theme::fixedFont());
    auto* splitter = new QSplitter(Qt::Vertical);
    auto* top = new QWidget;
    auto* column = new QVBoxLayout(top);
    column->setContentsMargins({});
    column->addWidget(m_table, 1);
    column->addWidget(m_naming = makeNamingBar());
    splitter->addWidget(top);
    splitter->addWidget(m_text);
    splitter->setSizes({1000, 1300});
    m_area = new EmptyState(splitter);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_summary);
    layout->addWidget(m_area, 1);
    setFocusProxy(m_table);
    SignatureRequests::of(workspace).offerIn(
        *m_text, [](const QTextCursor& pointedAt) { return pointedAt.block().text().toStdString(); });
    connect(m_table, &Table::rowPicked, this, &PastePage::showRow);
    connect(m_table, &Table::rowPicked, this, &PastePage::offerNaming);
}

QWidget* PastePage::makeNamingBar()
{
    m_kind = new QComboBox;
    m_kind->setObjectName(u"fragmentKind"_s);
    m_kind->setPlaceholderText(tr("Kind"));
    for (const Kind kind : kinds::all)
        m_kind->addItem(toQString(kind.name));
    m_kind->model()->sort(0);
    m_name = new QLineEdit;
    m_name->setObjectName(u"fragmentName"_s);
    m_name->setPlaceholderText(tr("Name or namespace/name, if you know it"));
    m_name->setAccessibleName(m_name->placeholderText());
    m_name->setValidator(
        new QRegularExpressionValidator(QRegularExpression(u"(([a-z0-9][a-z0-9-]*/)?[a-z0-9][a-z0-9.-]*)?"_s), m_name));
    auto* label = new QLabel(tr("This fragment is part of:"));
    label->setTextFormat(Qt::PlainText);
    label->setBuddy(m_kind);
    m_kind->setAccessibleName(tr("Kind"));
    auto* apply = new QPushButton(tr("Read Again"));
    apply->setObjectName(u"fragmentApply"_s);
    apply->setToolTip(tr("Puts the command that names it into the paste."));
    auto* bar = new QWidget;
    bar->hide();
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{label, m_kind, m_name, apply})
        row->addWidget(widget);
    apply->setEnabled(false);
    connect(m_kind, &QComboBox::currentIndexChanged, apply, [apply](int index) { apply->setEnabled(index >= 0); });
    connect(apply, &QPushButton::clicked, this, &PastePage::nameFragment);
    connect(m_name, &QLineEdit::returnPressed, apply, &QPushButton::click);
    return bar;
}

void PastePage::offerNaming(std::size_t row)
{
    const PasteSpans::Entry& entry = *m_texts->rows[row].entry;
    // A file on disk is not ours to change.
    const Snapshot& snapshot = shown()->snapshot();
    const std::vector<ObjectRef>& objects = entry.objects;
    const bool nameless = !objects.empty() && isUnnamed(objects[0].name);
    m_naming->setVisible(nameless && snapshot.inputs()[snapshot.file(entry.source.file).input].path.empty());
    m_kind->setCurrentIndex(nameless ? m_kind->findText(toQString(objects[0].kind)) : -1);
    m_name->clear();
}

void PastePage::nameFragment()
{
    const auto row = m_table->currentRow();
    if (!row)
        return;
    const SourceRef source = m_texts->rows[*row].entry->source;
    const SourceFile& file = shown()->snapshot().file(source.file);
    const std::string name = m_name->text().toStdString();
    const ObjectRef object{
        {}, m_kind->currentText().toStdString(), std::string(folderOf(name)), std::string(baseName(name))};
    if (const auto text = file.content->text())
        m_rewrite(file, paste::withFragmentNamed(*text, source.offset, object));
}

bool PastePage::applies(const Cluster& cluster)
{
    return !pastesIn(cluster.snapshot()).empty();
}

Page::Preparation PastePage::preparation() const
{
    return [](const Cluster& cluster) { cluster.derived<Texts>(); };
}

QString PastePage::clusterOf(std::size_t row) const
{
    const PasteSpans::Entry& entry = *m_texts->rows[row].entry;
    if (statusOf(entry) != Status::Healthy && entry.objects.empty())
        return {};
    return QString::number(shown()->snapshot().captureOf(entry.source.file, entry.part).cluster + 1);
}

void PastePage::present(bool /*sameCase*/)
{
    m_texts = shown() ? &shown()->derived<Texts>() : nullptr;
    m_shownFile = FileId::None;
    m_summary->clear();
    m_text->clear();
    if (!m_texts || m_texts->rows.empty()) {
        m_table->setRows(0, {});
        return m_area->explain(tr("This case has no pasted text."),
                               tr("Copy a bug comment or a terminal transcript, and press Ctrl+V."));
    }
    const auto entry = [this](std::size_t row) -> const PasteSpans::Entry& { return *m_texts->rows[row].entry; };
    const auto meaning = [entry](std::size_t row) {
        if (entry(row).spoken)
            return tr("Matched against the signatures");
        const std::vector<ObjectRef>& objects = entry(row).objects;
        const Message what = objects.size() > 1
            ? Message::tr("%1 and %n {other|others}", nullptr, std::ssize(objects) - 1).arg(objects[0].display())
            : Message::verbatim(objects.empty() ? "" : objects[0].display());
        return Message::joined({what, entry(row).remark}, ". ").translated();
    };
    const auto start = [this, entry](std::size_t row) {
        const Texts::Row& place = m_texts->rows[row];
        return m_texts->files.at(entry(row).source.file)
            .mid(place.begin, std::min(place.end - place.begin, 300))
            .simplified();
    };
    m_table->setRows(m_texts->rows.size(),
                     {
                         {tr("Read as"),
                          17,
                          [entry](std::size_t row) {
                              return entry(row).spoken ? tr("A program's words")
                                                       : pasteFormInWords(entry(row).form).translated();
                          },
                          {},
                          [entry](std::size_t row) { return statusOf(entry(row)); }},
                         {tr("Cluster"), 6, [this](std::size_t row) { return clusterOf(row); }},
                         {tr("Gave"), 52, meaning},
                         {tr("Text"), 30, start},
                     });
    const auto understood = std::ranges::count_if(m_texts->rows, [](const Texts::Row& row) {
        return statusOf(*row.entry) == Status::Healthy || !row.entry->objects.empty();
    });
    m_summary->setText(
        Message::tr(
            "%n {stretch was|stretches were} read as cluster data. What is not shaded was only matched against the signatures.",
            nullptr, understood)
            .translated());
    m_area->showContent();
    m_table->setCurrentRow(0);
}

void PastePage::showRow(std::size_t row)
{
    const Texts::Row& picked = m_texts->rows[row];
    const FileId file = picked.entry->source.file;
    if (std::exchange(m_shownFile, file) != file)
        m_text->setPlainText(m_texts->files.at(file));
    const Theme theme(palette());
    QList<QTextEdit::ExtraSelection> shades;
    for (const Texts::Row& each : m_texts->rows) {
        const Status status = statusOf(*each.entry);
        if (each.entry->source.file != file || (status == Status::Unknown && &each != &picked))
            continue;
        QTextEdit::ExtraSelection shade{QTextCursor(m_text->document()), {}};
        shade.cursor.setPosition(each.begin);
        shade.cursor.setPosition(each.end, QTextCursor::KeepAnchor);
        shade.format.setBackground(theme.tint(status, &each == &picked ? 0.4 : 0.16));
        shades << shade;
    }
    m_text->setExtraSelections(shades);
    QTextCursor cursor(m_text->document());
    cursor.setPosition(picked.begin);
    m_text->setTextCursor(cursor);
    m_text->centerCursor();
}

void PastePage::changeEvent(QEvent* event)
{
    Page::changeEvent(event);
    if (const auto row = m_table->currentRow(); row && event->type() == QEvent::PaletteChange)
        showRow(*row);
}

} // namespace gs
