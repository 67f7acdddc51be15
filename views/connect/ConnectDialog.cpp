#include "views/connect/ConnectDialog.h"

#include "views/common/SafeText.h"
#include "views/frame/Notice.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

/// A SHA-256 fingerprint has no place to wrap, so the dialog is wide enough for one.
constexpr int widthInDigits = 100;

QCheckBox* option(const QString& id, const QString& text, bool checked)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(id);
    box->setChecked(checked);
    return box;
}

} // namespace

ConnectDialog::ConnectDialog(const QString& folder, QWidget* parent)
    : QDialog(parent)
    , m_collects(!folder.isEmpty())
    , m_login(new LoginForm)
    , m_folder(new QLineEdit(folder))
    , m_record(option(u"connectRecord"_s, tr("Keep watching and &record every change"), true))
    , m_logs(option(u"connectLogs"_s, tr("Collect pod &logs"), true))
    , m_allNamespaces(option(u"connectAllNamespaces"_s,
                             tr("Include the workloads of all &namespaces, not only the platform's and operators'"),
                             false))
    , m_collectBox(collectBox(folder))
    , m_error(new Notice(u"connectError"_s, Status::Failing))
    , m_message(plainLabel())
    , m_progress(new QProgressBar)
{
    setObjectName(u"connectDialog"_s);
    setWindowTitle(m_collects ? tr("Connect to a Cluster") : tr("Log In Again"));
    m_message->setObjectName(u"connectMessage"_s);
    m_progress->setAccessibleName(tr("Progress"));
    auto* buttons = new QDialogButtonBox;
    m_connect = buttons->addButton(m_collects ? tr("&Connect") : tr("Log In"), QDialogButtonBox::AcceptRole);
    m_consent = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    m_cancel = buttons->addButton(QString(), QDialogButtonBox::RejectRole);
    m_connect->setObjectName(u"connectStart"_s);
    m_consent->setObjectName(u"connectConsent"_s);
    m_cancel->setObjectName(u"connectCancel"_s);
    m_consent->setAutoDefault(false);
    connect(m_connect, &QPushButton::clicked, this, [this] { onConnect(); });
    connect(m_consent, &QPushButton::clicked, this, [this] { std::exchange(m_onConsent, {})(); });
    connect(m_cancel, &QPushButton::clicked, this, &ConnectDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addStrut(fontMetrics().horizontalAdvance(u'0') * widthInDigits);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(plainLabel(tr("Gatherscope only reads from the cluster, and never asks for Secrets.")));
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_login, m_collectBox, m_error, m_message, m_progress, buttons})
        column->addWidget(part);
    enter(Phase::Form);
}

QWidget* ConnectDialog::collectBox(const QString& folder)
{
    auto* box = new QWidget;
    auto* form = new QFormLayout(box);
    m_folder->setObjectName(u"connectFolder"_s);
    m_folder->setAccessibleName(tr("Folder to save in"));
    form->addRow(tr("Sa&ve in:"),
                 pathField(m_folder, tr("Browse for a folder"), [this, name = QFileInfo(folder).fileName()] {
                     const QString parent = QFileDialog::getExistingDirectory(this, tr("Choose Where to Save"));
                     return parent.isEmpty() ? parent : QDir(parent).filePath(name);
                 }));
    for (QCheckBox* each : {m_record, m_logs, m_allNamespaces})
        form->addRow(QString(), each);
    return box;
}

CollectEntry ConnectDialog::collectEntry() const
{
    return {m_folder->text().trimmed().toStdString(), m_record->isChecked(), m_logs->isChecked(),
            m_allNamespaces->isChecked()};
}

void ConnectDialog::setFolder(const QString& folder)
{
    m_folder->setText(folder);
}

void ConnectDialog::enter(Phase phase)
{
    m_phase = phase;
    const bool editing = phase == Phase::Form;
    m_error->setText({});
    m_login->setEnabled(editing);
    m_login->setVisible(phase != Phase::Asking);
    m_collectBox->setEnabled(editing);
    m_collectBox->setVisible(m_collects && phase != Phase::Asking);
    m_message->setVisible(!editing);
    m_progress->setVisible(phase == Phase::Working);
    m_connect->setVisible(editing);
    m_consent->setVisible(phase == Phase::Asking);
    m_cancel->setText(phase == Phase::Working ? tr("Stop") : tr("Cancel"));
    (editing ? m_connect : m_cancel)->setDefault(true);
    (editing ? static_cast<QWidget*>(m_login) : m_cancel)->setFocus();
}

void ConnectDialog::showWork(const QString& stage)
{
    m_message->setText(stage);
    m_progress->setRange(0, 0);
    enter(Phase::Working);
}

void ConnectDialog::showProgress(std::uint64_t done, std::uint64_t total)
{
    m_progress->setRange(0, int(total));
    m_progress->setValue(int(done));
}

void ConnectDialog::showError(const QString& error)
{
    enter(Phase::Form);
    m_error->setText(error);
}

void ConnectDialog::ask(const QString& question, const QString& consent, std::function<void()> onConsent)
{
    m_message->setText(question);
    m_consent->setText(consent);
    m_onConsent = std::move(onConsent);
    enter(Phase::Asking);
}

void ConnectDialog::reject()
{
    if (m_phase == Phase::Form)
        return QDialog::reject();
    enter(Phase::Form);
    onStop();
}

} // namespace gs
