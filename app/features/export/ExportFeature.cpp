#include "app/Features.h"
#include "app/features/casefile/CurrentNotes.h"
#include "app/features/export/ExportCommand.h"
#include "core/base/Text.h"
#include "core/export/bundle/Agreement.h"
#include "views/common/Page.h"
#include "views/export/ExportDialog.h"
#include "views/export/ReportPainting.h"
#include "views/export/ViewPictureDialog.h"

#include <QClipboard>
#include <QMainWindow>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

/// What a page gets that is built only to be drawn: another workspace, and no say in the window.
class StandInShell : public QObject, public Shell {
public:
    StandInShell(Shell& real, Workspace& workspace)
        : m_real(real)
        , m_workspace(workspace)
    {
    }

    QMainWindow& window() override { return m_real.window(); }
    Workspace& workspace() override { return m_workspace; }
    QWidget* currentPage() override { return nullptr; }
    QAction* addCommand(MenuId, const QString&, const QString&, const QKeySequence&, bool,
                        std::function<void()>) override
    {
        return new QAction(this);
    }
    void offerOnStartPage(QAction*) override {}
    void offerInHeader(QAction*) override {}
    void open(const std::vector<std::string>&, std::function<void()>) override {}
    void read(Reading, bool, std::function<void()>) override {}
    void guardCase(std::function<bool()>) override {}
    void rememberRecent(const std::vector<std::string>&) override {}
    void inform(const QString&) override {}
    void complain(const QString&) override {}

private:
    Shell& m_real;
    Workspace& m_workspace;
};

/// The window's ways out. The words that the engineer hides in one hold for all, and are saved with the case.
class ExportActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ExportActions)

public:
    explicit ExportActions(Shell& shell)
        : QObject(&shell.window())
        , m_shell(shell)
    {
        QAction* report = shell.addCommand(MenuId::File, u"exportReport"_s, tr("&Export a Bug Report…"),
                                           Qt::CTRL | Qt::Key_E, true, [this] { openDialog(ExportFormat::Zip); });
        shell.offerInHeader(report);
        shell.addCommand(MenuId::File, u"draftDataRequest"_s, tr("Draft a Re&quest for Missing Data…"), {}, true,
                         [this] { openDialog(ExportFormat::DataRequest); });
        shell.addCommand(MenuId::File, u"saveViewPicture"_s, tr("Save the View as a Pict&ure…"),
                         Qt::CTRL | Qt::SHIFT | Qt::Key_E, true, [this] { savePicture(); });
        shell.addCommand(MenuId::Edit, u"copyFindingMarkdown"_s, tr("Copy the Finding as &Markdown"),
                         Qt::CTRL | Qt::SHIFT | Qt::Key_M, true,
                         [this] { copyFinding(ExportFormat::FindingsMarkdown); });
        shell.addCommand(MenuId::Edit, u"copyFindingJira"_s, tr("Copy the Finding for &Jira"),
                         Qt::CTRL | Qt::SHIFT | Qt::Key_J, true, [this] { copyFinding(ExportFormat::FindingsJira); });
        connect(&shell.workspace(), &Workspace::caseOpened, this, [this] { m_copying.cancel(); });
    }

private:
    /// It is on again each time, whatever it was the time before.
    RedactionChoice redaction() const
    {
        const ExportNotes& notes = currentNotes(m_shell).exports;
        return {true, notes.hidden, notes.kept, aliasMapPathOf(*m_shell.workspace().snapshot())};
    }

    void openDialog(ExportFormat format)
    {
        const Workspace& workspace = m_shell.workspace();
        const CaseNotes& notes = currentNotes(m_shell);
        ExportChoice choice{.format = format,
                            .pins = notes.pins,
                            .notes = notes.text,
                            .redaction = redaction(),
                            .draft = notes.exports.draft};
        for (const Finding* finding : causesIn(*workspace.snapshot())) {
            if (!workspace.dismissed().contains(finding->key()))
                choice.findings.insert(finding->key());
        }
        auto* dialog = new ExportDialog(workspace.snapshot(), std::move(choice), reportPainter(allFeatures().pictures),
                                        &m_shell.window());
        dialog->onChanged = [this](const ExportChoice& changed) {
            Notebook::of(m_shell.workspace())
                .setExportNotes({changed.redaction.words, changed.redaction.kept, changed.draft});
        };
        show(dialog);
    }

    void savePicture()
    {
        const auto spec = std::ranges::find(allFeatures().pages, m_shell.workspace().page(), &PageSpec::id);
        if (spec == allFeatures().pages.end() || !m_shell.currentPage())
            return;
        const auto createPage = [&real = m_shell, spec](Workspace& workspace) {
            auto* standIn = new StandInShell(real, workspace);
            QWidget* page = spec->create(*standIn);
            standIn->setParent(page);
            return page;
        };
        show(new ViewPictureDialog(m_shell.workspace(), *m_shell.currentPage(), createPage, redaction()));
    }

    void copyFinding(ExportFormat format)
    {
        const Workspace& workspace = m_shell.workspace();
        if (workspace.selection().finding.empty())
            return m_shell.inform(tr("Select a finding first."));
        m_shell.inform(tr("Redacting the finding…"));
        const ExportChoice choice{
            .format = format, .findings = {workspace.selection().finding}, .redaction = redaction()};
        m_copying.run(
            [snapshot = workspace.snapshot(), choice](const Job& job) {
                return makeExport(*snapshot, choice, {}, job).and_then([&](const Export& made) {
                    return made.aliases.write(choice.redaction.aliasMap, made.origins).map([&] { return made.bytes; });
                });
            },
            [this](const Result<std::string>& text) {
                if (!text)
                    return m_shell.complain(text.error().translated());
                QGuiApplication::clipboard()->setText(toQString(*text));
                m_shell.inform(tr("The finding is copied, redacted."));
            });
    }

    static void show(QDialog* dialog)
    {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    }

    Shell& m_shell;
    Background m_copying;
};

} // namespace

void addExportFeature(Features& features)
{
    features.commands.push_back(exportCommand());
    features.windowSetups.emplace_back([](Shell& shell) { new ExportActions(shell); });
}

} // namespace gs
