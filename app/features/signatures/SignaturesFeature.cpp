#include "app/Features.h"
#include "app/Shell.h"
#include "app/features/signatures/RulesCommand.h"
#include "core/base/Text.h"
#include "core/load/UserPacks.h"
#include "core/query/signatures/Proposal.h"
#include "views/signatures/SignatureDialog.h"
#include "views/signatures/SignatureRequests.h"

#include <QDesktopServices>
#include <QDir>
#include <QMainWindow>
#include <QUrl>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

/// Every reading of a case starts with the packs as they are then, so one that adds nothing will do.
void diagnoseAgain(Shell& shell, const Message& remark)
{
    shell.read([](CaseLoader&, const Job&) { return Result<>(); }, true,
               [&shell, remark] { shell.inform(remark.translated()); });
}

void editProposal(Shell& shell, const SnapshotPtr& snapshot, const SignatureDraft& proposal)
{
    if (proposal.example.empty())
        return shell.inform(Message::tr("Choose a log line, a search hit or a piece of evidence first.").translated());
    auto* dialog = new SignatureDialog(snapshot, proposal, &shell.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &shell.window(), [&shell, dialog] {
        diagnoseAgain(shell, Message::tr("Saved %1, and diagnosed the case again.").arg(dialog->draft().path()));
    });
    dialog->open();
}

void propose(Shell& shell, Background& background, const LineChoice& line)
{
    const SnapshotPtr snapshot = shell.workspace().snapshot();
    if (!snapshot)
        return;
    background.run(
        [snapshot, line](const Job&) {
            const auto* source = std::get_if<SourceRef>(&line);
            return (source ? statementAt(*snapshot, *source) : std::get<std::string>(line))
                .map([&](const std::string& text) { return proposeSignature(text, *snapshot->knowledge()); });
        },
        [&shell, snapshot](const Result<SignatureDraft>& proposal) {
            proposal ? editProposal(shell, snapshot, *proposal) : shell.complain(proposal.error().translated());
        });
}

void openPackFolder(Shell& shell)
{
    const QString folder = toQString(userPackFolder());
    if (!QDir().mkpath(folder) || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
        shell.complain(Message::tr("The folder %1 could not be opened.").arg(userPackFolder()).translated());
}

void addSignatureCommands(Shell& shell)
{
    SignatureRequests& requests = SignatureRequests::of(shell.workspace());
    QObject::connect(&requests, &SignatureRequests::requested, &shell.window(),
                     [&shell, background = std::make_shared<Background>()](const LineChoice& line) {
                         propose(shell, *background, line);
                     });
    shell.addCommand(MenuId::Edit, u"makeSignature"_s, Message::tr("Make a Signature from This Line…").translated(), {},
                     true, [&requests] { Q_EMIT requests.requested(requests.selected()); });
    shell.addCommand(MenuId::File, u"openPackFolder"_s, Message::tr("Open the Folder of Your Signatures").translated(),
                     {}, false, [&shell] { openPackFolder(shell); });
    shell.addCommand(MenuId::File, u"reloadPacks"_s, Message::tr("Reload Your Signatures").translated(), {}, true,
                     [&shell] { diagnoseAgain(shell, Message::tr("The case was diagnosed again.")); });
}

} // namespace

void addSignaturesFeature(Features& features)
{
    features.commands.push_back(rulesCommand());
    features.windowSetups.emplace_back(addSignatureCommands);
}

} // namespace gs
