#include "views/signatures/SignatureDialog.h"

#include "core/base/Text.h"
#include "core/load/UserPacks.h"
#include "views/common/SafeText.h"
#include "views/common/Table.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

constexpr int typingPauseMilliseconds = 300;

QLineEdit* field(const QString& name, const std::string& text)
{
    auto* edit = new QLineEdit(toQString(text));
    edit->setObjectName(name);
    edit->setCursorPosition(0);
    return edit;
}

} // namespace

SignatureDialog::SignatureDialog(SnapshotPtr snapshot, const SignatureDraft& proposal, QWidget* parent)
    : QDialog(parent)
    , m_snapshot(std::move(snapshot))
    , m_example(new QPlainTextEdit(toQString(proposal.example)))
    , m_pattern(field(u"signaturePattern"_s, proposal.pattern))
    , m_title(field(u"signatureTitle"_s, proposal.title))
    , m_remedy(field(u"signatureRemedy"_s, proposal.remedy))
    , m_id(field(u"signatureId"_s, proposal.id))
    , m_severity(new QComboBox)
    , m_status(headingLabel({}, 1))
    , m_matches(new Table(u"signatureMatches"_s, tr("Matches in this case")))
{
    setObjectName(u"signatureDialog"_s);
    setWindowTitle(tr("Make a Signature"));
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Info})
        m_severity->addItem(severityInWords(severity).translated(), int(severity));
    m_severity->setCurrentIndex(m_severity->findData(int(proposal.severity)));
    arrange();

    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &SignatureDialog::startPreview);
    const auto edited = [this] {
        m_background.cancel();
        m_save->setEnabled(true);
        m_pause.start();
    };
    for (QLineEdit* edit : {m_pattern, m_title, m_remedy, m_id})
        connect(edit, &QLineEdit::textChanged, this, edited);
    connect(m_example, &QPlainTextEdit::textChanged, this, edited);
    startPreview();
}

void SignatureDialog::arrange()
{
    m_example->setObjectName(u"signatureExample"_s);
    m_example->setFont(Theme::fixedFont());
    m_example->setTabChangesFocus(true);
    m_example->setFixedHeight(m_example->fontMetrics().height() * 4);
    m_pattern->setFont(Theme::fixedFont());
    m_remedy->setPlaceholderText(tr("What to do about it"));
    m_severity->setObjectName(u"signatureSeverity"_s);
    m_severity->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_status->setObjectName(u"signatureStatus"_s);

    auto* form = new QFormLayout;
    form->addRow(tr("&Example:"), m_example);
    QLabel* caution = plainLabel(
        tr("The example is saved as it stands and is not redacted. Change any names before you share the file."));
    caution->setWordWrap(false);
    form->addRow(QString(), caution);
    form->addRow(tr("&Pattern:"), m_pattern);
    form->addRow(tr("&Title:"), m_title);
    form->addRow(tr("&Remedy:"), m_remedy);
    form->addRow(tr("Se&verity:"), m_severity);
    form->addRow(tr("&Id:"), m_id);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_save = buttons->button(QDialogButtonBox::Save);
    m_save->setObjectName(u"signatureSave"_s);
    connect(buttons, &QDialogButtonBox::accepted, this, &SignatureDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* foot = new QHBoxLayout;
    foot->addWidget(plainLabel(tr("It is saved in %1 and used for every case.").arg(toQString(userPackFolder()))), 1);
    foot->addWidget(buttons);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addSpacing(fontMetrics().height() / 2);
    layout->addWidget(m_status);
    layout->addWidget(m_matches, 1);
    layout->addLayout(foot);
    resize(fontMetrics().averageCharWidth() * 150, fontMetrics().height() * 34);
    m_pattern->setFocus();
}

SignatureDraft SignatureDialog::draft() const
{
    const auto textOf = [](const QLineEdit* edit) { return edit->text().trimmed().toStdString(); };
    return {textOf(m_id),     m_pattern->text().toStdString(),
            textOf(m_title),  Severity(m_severity->currentData().toInt()),
            textOf(m_remedy), m_example->toPlainText().trimmed().toStdString()};
}

void SignatureDialog::startPreview()
{
    m_status->setText(tr("Looking for matches…"));
    m_background.run(
        [snapshot = m_snapshot, draft = draft()](const Job& job) { return DraftPreview::of(draft, *snapshot, job); },
        [this](Result<DraftPreview> preview) { showPreview(std::move(preview)); });
}

void SignatureDialog::showPreview(Result<DraftPreview> preview)
{
    m_save->setEnabled(preview.has_value());
    const Message status = !preview ? Message::tr("It cannot be saved yet: %1").arg(preview.error())
                                    : Message::joined({Message::tr("It matches %n {statement|statements} in this case.",
                                                                   nullptr, std::int64_t(preview->total)),
                                                       preview->warning});
    m_status->setText(status.translated());
    m_matches->setRows(0, {});
    m_preview = std::move(preview).value_or(DraftPreview());
    const auto textOf = [this](std::string DraftPreview::Match::* member) {
        return [this, member](std::size_t row) { return toQString(printable(m_preview.matches[row].*member)); };
    };
    m_matches->setRows(
        m_preview.matches.size(),
        {{tr("Count"), 6, [this](std::size_t row) { return QString::number(m_preview.matches[row].count); },
          [this](std::size_t row) { return double(m_preview.matches[row].count); }},
         {tr("Said by"), 26, textOf(&DraftPreview::Match::place)},
         {tr("Title"), 36, textOf(&DraftPreview::Match::title)},
         {tr("Text"), 30, textOf(&DraftPreview::Match::text)}});
}

void SignatureDialog::accept()
{
    m_pause.stop();
    m_background.cancel();
    const SignatureDraft made = draft();
    if (const auto saved = checkDraft(made, *m_snapshot->knowledge()).and_then([&] { return made.save(); }); !saved)
        return m_status->setText(Message::tr("It cannot be saved yet: %1").arg(saved.error()).translated());
    QDialog::accept();
}

} // namespace gs

#include "moc_SignatureDialog.cpp"
