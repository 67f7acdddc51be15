#include "app/features/casefile/CaseKeeper.h"

#include "core/base/Text.h"
#include "views/notes/Notebook.h"

#include <QAction>
#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>

namespace gs {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

/// Writes one file at a time, from any thread, so that an older state never lands on a newer one.
class CaseKeeper::Writer {
public:
    Result<> write(const SnapshotPtr& snapshot, SavedCase saved, const std::string& path, const Job& job = {})
    {
        saved.inputs = inputsOf(snapshot);
        const std::lock_guard lock(m_fileMutex);
        return job.stopped() ? Result<>() : writeCaseFile(saved, path);
    }

    void remove(const RecoveryCopy& copy)
    {
        const std::lock_guard lock(m_fileMutex);
        copy.remove();
    }

private:
    /// Fingerprints open every file of a folder, so they are taken once for each snapshot.
    std::vector<SavedInput> inputsOf(const SnapshotPtr& snapshot)
    {
        const std::lock_guard lock(m_inputMutex);
        if (m_described.lock() != snapshot) {
            m_inputs = savedInputsOf(*snapshot);
            m_described = snapshot;
        }
        return m_inputs;
    }

    std::mutex m_fileMutex;
    std::mutex m_inputMutex;
    std::weak_ptr<const Snapshot> m_described;
    std::vector<SavedInput> m_inputs;
};

CaseKeeper::CaseKeeper(Shell& shell)
    : QObject(&shell.window())
    , m_shell(shell)
    , m_notebook(Notebook::of(shell.workspace()))
    , m_opener(shell)
    , m_writer(std::make_shared<Writer>())
{
    shell.addCommand(MenuId::File, u"saveCase"_s, tr("&Save the Case"), QKeySequence::Save, true,
                     [this] { save(false); });
    shell.addCommand(MenuId::File, u"saveCaseAs"_s, tr("Save the Case &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, true,
                     [this] { save(true); });
    m_recover = shell.addCommand(MenuId::File, u"recoverNotes"_s, tr("&Recover Unsaved Notes"), {}, false,
                                 [this] { recover(); });
    m_recover->setEnabled(RecoveryCopy::claimAbandoned() != nullptr);
    if (m_recover->isEnabled()) {
        shell.offerOnStartPage(m_recover);
        shell.inform(tr("An earlier session ended with unsaved notes. The File menu can recover them."));
    }
    shell.guardCase([this] { return mayLeave(); });

    m_recoveryDelay.setSingleShot(true);
    m_recoveryDelay.setInterval(500ms);
    connect(&m_recoveryDelay, &QTimer::timeout, this, &CaseKeeper::writeRecoveryCopy);
    connect(&m_notebook, &Notebook::changed, this, &CaseKeeper::followChange);
    connect(&shell.workspace(), &Workspace::caseOpened, this, [this] {
        m_saving.cancel();
        markSaved({}, {}, 0);
    });
    connect(qApp, &QCoreApplication::aboutToQuit, this, [this] {
        if (m_mayDiscard)
            dropRecoveryCopy();
    });
}

bool CaseKeeper::unsaved() const
{
    const SnapshotPtr& snapshot = m_shell.workspace().snapshot();
    return snapshot
        && (m_notebook.notes() != m_savedNotes || (!m_path.empty() && snapshot->inputs().size() != m_savedInputs));
}

void CaseKeeper::followChange()
{
    m_mayDiscard = false;
    if (!unsaved())
        dropRecoveryCopy();
    else if (!m_recoveryDelay.isActive())
        m_recoveryDelay.start();
}

void CaseKeeper::writeRecoveryCopy()
{
    if (!m_recovery)
        m_recovery = RecoveryCopy::create();
    m_recovering.run(
        [writer = m_writer, snapshot = m_shell.workspace().snapshot(), path = m_recovery->path(),
         saved = SavedCase{{}, m_notebook.notes(), m_path}](const Job& job) {
            return writer->write(snapshot, saved, path, job);
        },
        [this](const Result<>& written) {
            if (!written)
                m_shell.inform(tr("The notes are not safe from a crash. %1").arg(written.error().translated()));
        });
}

void CaseKeeper::dropRecoveryCopy()
{
    m_recoveryDelay.stop();
    m_recovering.cancel();
    if (const auto copy = std::exchange(m_recovery, nullptr))
        m_writer->remove(*copy);
}

void CaseKeeper::markSaved(const std::string& path, CaseNotes notes, std::size_t inputs)
{
    m_path = path;
    m_savedNotes = std::move(notes);
    m_savedInputs = inputs;
    followChange();
    if (!path.empty())
        m_shell.rememberRecent({path});
}

QString CaseKeeper::askForPath()
{
    const QString suffix = toQString(caseFileSuffix);
    const Input& first = m_shell.workspace().snapshot()->inputs().front();
    const QFileInfo input(QDir::cleanPath(toQString(first.path)));
    const QString beside
        = first.path.empty() ? QDir::home().filePath(u"case"_s) : input.dir().filePath(input.baseName());
    QFileDialog dialog(&m_shell.window(), tr("Save the Case"), m_path.empty() ? beside + suffix : toQString(m_path),
                       tr("Gatherscope cases (*%1)").arg(suffix));
    dialog.setObjectName(u"saveCaseDialog"_s);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void CaseKeeper::save(bool askWhere)
{
    const std::string path = askWhere || m_path.empty() ? askForPath().toStdString() : m_path;
    const SnapshotPtr snapshot = m_shell.workspace().snapshot();
    if (path.empty() || !snapshot)
        return;
    const CaseNotes notes = m_notebook.notes();
    m_saving.run([=, writer = m_writer](const Job& job) { return writer->write(snapshot, {{}, notes}, path, job); },
                 [=, this](const Result<>& written) {
                     if (!written)
                         return m_shell.complain(written.error().translated());
                     markSaved(path, notes, snapshot->inputs().size());
                     m_shell.inform(tr("Saved as %1. It is not redacted.").arg(toQString(path)));
                 });
}

bool CaseKeeper::mayLeave()
{
    if (!unsaved() || m_mayDiscard)
        return true;
    QMessageBox box(QMessageBox::Question, tr("Unsaved Notes"), tr("Save the pins and notes of this case?"),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_shell.window());
    box.setObjectName(u"unsavedNotes"_s);
    const int answer = box.exec();
    if (answer != QMessageBox::Save)
        return m_mayDiscard = answer == QMessageBox::Discard;

    const std::string path = m_path.empty() ? askForPath().toStdString() : m_path;
    const SnapshotPtr snapshot = m_shell.workspace().snapshot();
    if (path.empty())
        return false;
    // The program may be about to end, so this one is waited for.
    m_saving.cancel();
    const Result<> written = m_writer->write(snapshot, {{}, m_notebook.notes()}, path);
    if (written)
        markSaved(path, m_notebook.notes(), snapshot->inputs().size());
    else
        m_shell.complain(written.error().translated());
    return written.has_value();
}

void CaseKeeper::open(const std::string& path)
{
    // First, because the answer may be to save into the very file that is to be read.
    if (!mayLeave())
        return;
    const std::string absolute = QFileInfo(toQString(path)).absoluteFilePath().toStdString();
    m_opener.open(absolute, [this, absolute](const SavedCase& saved, bool relocated) {
        m_notebook.restore(saved.notes);
        markSaved(absolute, saved.notes, relocated ? 0 : m_shell.workspace().snapshot()->inputs().size());
    });
}

void CaseKeeper::recover()
{
    const auto abandoned = RecoveryCopy::claimAbandoned();
    m_recover->setEnabled(abandoned != nullptr);
    if (!abandoned || !mayLeave())
        return;
    m_opener.open(abandoned->path(), [this, path = abandoned->path()](const SavedCase& saved, bool /*relocated*/) {
        m_path = saved.recoveryOf;
        m_notebook.restore(saved.notes);
        // The copy becomes this window's own, so it lasts until the notes are saved or discarded.
        if (auto copy = RecoveryCopy::claimAbandoned(); copy && copy->path() == path)
            m_recovery = std::move(copy);
        m_recover->setEnabled(RecoveryCopy::claimAbandoned() != nullptr);
        m_shell.workspace().go(PageId::Notes);
    });
}

} // namespace gs

#include "moc_CaseKeeper.cpp"
