#include "views/export/ExportDialog.h"

#include "core/base/Text.h"
#include "core/export/bundle/Agreement.h"
#include "views/common/EmptyState.h"
#include "views/common/SafeText.h"
#include "views/common/Theme.h"
#include "views/export/DraftForm.h"
#include "views/export/ExportPreview.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QListWidget>
#include <QTabWidget>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

constexpr int typingPauseMilliseconds = 350;

std::vector<std::string> entriesOf(const QLineEdit& edit)
{
    std::vector<std::string> words;
    for (const QString& word : edit.text().split(u',')) {
        if (!word.trimmed().isEmpty())
            words.push_back(word.trimmed().toStdString());
    }
    return words;
}

template <typename Widget>
Widget* named(Widget* widget, const QString& name)
{
    widget->setObjectName(name);
    return widget;
}

Message sizeAndCountsOf(const Export& made, const ExportChoice& choice)
{
    std::int64_t identities = 0;
    std::int64_t credentials = 0;
    for (const auto& [kind, count] : made.replaced)
        (kind == Sensitive::Credential ? credentials : identities) += std::int64_t(count);
    std::vector<Message> parts{
        Message::tr("%1 of at most %2.").arg(formatBytes(made.bytes.size())).arg(formatBytes(choice.sizeLimit))};
    if (choice.redaction.enabled) {
        parts.push_back(
            Message::tr("%n {name or address has|names and addresses have} an alias.", nullptr, identities));
        parts.push_back(
            Message::tr("%n {credential or unreadable value was|credentials and unreadable values were} removed.",
                        nullptr, credentials));
    } else {
        parts.push_back(Message::tr("NOT REDACTED: this may hold credentials and the customer's names."));
    }

    return Message::joined(parts);
}

} // namespace

ExportDialog::ExportDialog(SnapshotPtr snapshot, ExportChoice choice, ReportPainter painter, QWidget* parent)
    : QDialog(parent)
    , m_snapshot(std::move(snapshot))
    , m_initial(std::move(choice))
    , m_painter(std::move(painter))
    , m_draft(new DraftForm(m_initial.draft))
    , m_preview(new ExportPreview)
    , m_state(new EmptyState(m_preview))
    , m_remarks(named(plainLabel(), u"exportRemarks"_s))
    , m_status(named(plainLabel(), u"exportStatus"_s))
{
    setObjectName(u"exportDialog"_s);
    setWindowTitle(tr("Export a Bug Report"));
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(fontMetrics().height() / 2);
    auto* tabs = named(new QTabWidget, u"exportTabs"_s);
    tabs->addTab(buildChoices(), tr("Co&ntents"));
    tabs->addTab(m_draft, tr("&Wording"));
    splitter->addWidget(tabs);
    splitter->addWidget(m_state);
    splitter->setSizes({330, 670});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_copy = named(buttons->addButton(tr("&Copy This Text"), QDialogButtonBox::ActionRole), u"exportCopy"_s);
    m_save = named(buttons->addButton(tr("&Save…"), QDialogButtonBox::ActionRole), u"exportSave"_s);

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    bottom->addWidget(buttons, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->addWidget(splitter, 1);
    column->addWidget(m_remarks);
    column->addLayout(bottom);
    m_remarks->hide();
    // Only now that they are in the dialog. Enter in a field must not close it.
    m_copy->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    m_save->setDefault(true);
    resize(parent->size() * 0.92);

    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPauseMilliseconds);
    m_draft->onEdited = [this] { invalidate(); };
    m_preview->onFileChosen = [this] { enableButtons(); };
    connect(&m_pause, &QTimer::timeout, this, &ExportDialog::prepare);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(m_save, &QPushButton::clicked, this, [this] {
        if (const auto target = askWhereToSave(this, "bug-report", extensionOf(this->choice().format)))
            saveTo(*target);
    });
    m_state->explain(tr("Choosing the evidence and redacting it…"));
    prepare();
}

QWidget* ExportDialog::buildChoices()
{
    m_findings = named(new QListWidget, u"exportFindings"_s);
    m_findings->setWordWrap(true);
    m_findings->setSpacing(2);
    m_findings->setIconSize(QSize(1, 1) * fontMetrics().height());
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Finding* finding : causesIn(*m_snapshot)) {
        const Message text = Message::joined({severityInWords(finding->severity), finding->title}, ": ");
        auto* item = new QListWidgetItem(Theme::icon(statusOf(finding->severity)), text.translated(), m_findings);
        item->setData(Qt::UserRole, toQString(finding->key()));
        item->setCheckState(m_initial.findings.contains(finding->key()) ? Qt::Checked : Qt::Unchecked);
    }
    auto* findingsState = new EmptyState(m_findings);
    if (m_findings->count() == 0)
        findingsState->explain(tr("This case has no findings."),
                               tr("Pin what the bug is about, and it goes into the export."));
    auto* findingsLabel = new QLabel(tr("&Findings:"));
    findingsLabel->setBuddy(m_findings);

    const bool hasNotes = !m_initial.pins.empty() || !m_initial.notes.empty();
    m_withNotes = named(new QCheckBox(hasNotes ? tr("&Pins and notes") : tr("&Pins and notes (there are none)")),
                        u"exportNotes"_s);
    m_withNotes->setChecked(hasNotes);
    m_withNotes->setEnabled(hasNotes);
    m_redact = named(new QCheckBox(tr("&Redact credentials and identities")), u"exportRedact"_s);
    m_redact->setChecked(m_initial.redaction.enabled);
    m_words = named(new QLineEdit(toQString(join(m_initial.redaction.words, ", "))), u"exportWords"_s);
    m_words->setPlaceholderText(tr("Customer, projects, people"));
    m_words->setToolTip(tr("Words to replace as well, with commas between them"));
    m_kept = named(new QLineEdit(toQString(join(m_initial.redaction.kept, ", "))), u"exportKept"_s);
    m_kept->setPlaceholderText(tr("Harmless domains and names"));
    m_kept->setToolTip(tr("Names to leave as they are, with commas between them"));

    m_format = named(new QComboBox, u"exportFormat"_s);
    // In the order of ExportFormat.
    m_format->addItems({tr("Bundle (.zip)"), tr("Bundle (.tar.gz)"), tr("HTML report"), tr("PDF report"),
                        tr("Bug draft in Markdown"), tr("Bug draft for Jira"), tr("Request for missing data")});
    m_format->setCurrentIndex(int(m_initial.format));
    m_limit = named(new QDoubleSpinBox, u"exportLimit"_s);
    m_limit->setDecimals(1);
    m_limit->setRange(0.1, 2000);
    m_limit->setSuffix(tr(" MB"));
    m_limit->setValue(double(m_initial.sizeLimit) / megabyte);

    auto* form = new QFormLayout;
    form->addRow(m_withNotes);
    form->addRow(m_redact);
    form->addRow(tr("Also &hide:"), m_words);
    form->addRow(tr("&Keep:"), m_kept);
    form->addRow(tr("F&ormat:"), m_format);
    form->addRow(tr("Size &limit:"), m_limit);
    auto* choices = new QWidget;
    auto* column = new QVBoxLayout(choices);
    column->addWidget(findingsLabel);
    column->addWidget(findingsState, 1);
    column->addLayout(form);

    connect(m_findings, &QListWidget::itemChanged, this, &ExportDialog::invalidate);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::invalidate);
    connect(m_limit, &QDoubleSpinBox::valueChanged, this, &ExportDialog::invalidate);
    for (QCheckBox* box : {m_withNotes, m_redact})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::invalidate);
    for (QLineEdit* edit : {m_words, m_kept}) {
        connect(edit, &QLineEdit::textChanged, this, &ExportDialog::invalidate);
        connect(m_redact, &QCheckBox::toggled, edit, &QWidget::setEnabled);
    }
    return choices;
}

ExportChoice ExportDialog::choice() const
{
    ExportChoice choice{
        .format = ExportFormat(m_format->currentIndex()),
        .redaction = {m_redact->isChecked(), entriesOf(*m_words), entriesOf(*m_kept), m_initial.redaction.aliasMap},
        .sizeLimit = std::uint64_t(std::llround(m_limit->value() * megabyte)),
        .draft = m_draft->edited()};
    for (int row = 0; row < m_findings->count(); ++row) {
        if (const QListWidgetItem* item = m_findings->item(row); item->checkState() == Qt::Checked)
            choice.findings.insert(item->data(Qt::UserRole).toString().toStdString());
    }
    if (m_withNotes->isChecked()) {
        choice.pins = m_initial.pins;
        choice.notes = m_initial.notes;
    }
    return choice;
}

void ExportDialog::invalidate()
{
    m_preparing.cancel();
    m_export = nullptr;
    m_preview->setEnabled(false);
    m_status->setText(tr("Preparing…"));
    enableButtons();
    m_pause.start();
    if (onChanged)
        onChanged(choice());
}

void ExportDialog::prepare()
{
    enableButtons();
    m_preparing.run([snapshot = m_snapshot, choice = choice(),
                     painter = m_painter](const Job& job) { return makeExport(*snapshot, choice, painter, job); },
                    [this](Result<Export> made) { present(std::move(made)); });
}

void ExportDialog::present(Result<Export> made)
{
    const Message remarks = made ? Message::joined(made->remarks, "\n") : Message();
    m_remarks->setText(remarks.translated());
    m_remarks->setVisible(!m_remarks->text().isEmpty());
    if (!made) {
        m_status->setText(tr("Nothing can be saved."));
        return m_state->explain(tr("There is no export."), made.error().translated());
    }
    m_export = std::make_shared<const Export>(std::move(*made));
    m_status->setText(sizeAndCountsOf(*m_export, choice()).translated());
    m_draft->suggest(m_export->suggested);
    m_preview->setEnabled(true);
    m_preview->setExport(m_export);
    m_state->showContent();
}

void ExportDialog::enableButtons()
{
    m_save->setEnabled(bool(m_export));
    m_copy->setEnabled(m_export && m_preview->currentText());
}

void ExportDialog::copy()
{
    const ArchiveMember& file = *m_preview->currentText();
    QGuiApplication::clipboard()->setText(toQString(file.bytes));
    keepAliases(tr("Copied %1.").arg(toQString(baseName(file.path))));
}

void ExportDialog::saveTo(const SaveTarget& target)
{
    if (!m_export)
        return;
    if (const auto saved = saveExport(target.path, m_export->bytes, target.overwrite, m_snapshot->inputs()); !saved)
        return m_status->setText(saved.error().translated());
    keepAliases(tr("Saved %1 (%2).").arg(toQString(target.path), toQString(formatBytes(m_export->bytes.size()))));
}

void ExportDialog::keepAliases(const QString& done)
{
    const std::string& path = m_initial.redaction.aliasMap;
    if (!m_redact->isChecked())
        return m_status->setText(done + u' ' + tr("It is not redacted."));
    const auto kept = m_export->aliases.write(path, m_export->origins);
    m_status->setText(done + u' '
                      + (kept ? tr("The aliases are listed in %1. Do not attach that file.").arg(toQString(path))
                              : kept.error().translated()));
}

} // namespace gs
