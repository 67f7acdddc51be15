#include "app/Features.h"
#include "app/features/casefile/CaseKeeper.h"
#include "core/base/Text.h"
#include "views/notes/Notebook.h"
#include "views/notes/NotesPage.h"

#include <QMainWindow>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

void pinTimeRange(Shell& shell)
{
    const auto& range = shell.workspace().timeRange();
    if (!range)
        return shell.inform(Message::tr("Select something, or mark a time range, and then pin it.").translated());
    const Message title
        = Message::tr("From %1 to %2").arg(formatDateTime(range->begin)).arg(formatDateTime(range->end));
    Q_EMIT shell.workspace().pinRequested({.title = title.translated(), .time = range});
}

void pinSelection(Shell& shell)
{
    Selection selection = shell.workspace().selection();
    if (selection.object.empty() && selection.finding.empty() && selection.evidence.empty() && !selection.time)
        return pinTimeRange(shell);
    if (selection.title.isEmpty() && !selection.object.empty())
        selection.title = toQString(selection.object.display());
    Q_EMIT shell.workspace().pinRequested(selection);
}

void pinAndAnnotate(Shell& shell)
{
    std::optional<std::size_t> pinned;
    const auto listening = QObject::connect(&Notebook::of(shell.workspace()), &Notebook::pinned, &shell.window(),
                                            [&](std::size_t pin) { pinned = pin; });
    pinSelection(shell);
    QObject::disconnect(listening);
    shell.workspace().go(PageId::Notes);
    if (auto* page = dynamic_cast<NotesPage*>(shell.currentPage()); page && pinned) {
        page->annotate(*pinned);
        shell.inform(Message::tr("Pinned. After writing the note, Alt+Left returns.").translated());
    }
}

void toggleDismissed(Shell& shell)
{
    Workspace& workspace = shell.workspace();
    const std::string key = workspace.selection().finding;
    if (key.empty())
        return shell.inform(Message::tr("Select a finding first.").translated());
    std::set<std::string> keys = workspace.dismissed();
    if (keys.erase(key) == 0)
        keys.insert(key);
    workspace.setDismissed(std::move(keys));
}

void addNoteCommands(Shell& shell)
{
    new CaseKeeper(shell);
    const auto add = [&shell](const QString& id, const Message& text, const QKeySequence& keys, void (*run)(Shell&)) {
        shell.addCommand(MenuId::Edit, id, text.translated(), keys, true, [&shell, run] { run(shell); });
    };
    add(u"pinSelection"_s, Message::tr("&Pin the Selection"), Qt::CTRL | Qt::Key_D, pinSelection);
    add(u"pinWithNote"_s, Message::tr("Pin and Write a &Note"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, pinAndAnnotate);
    add(u"pinTimeRange"_s, Message::tr("Pin the Marked &Time Range"), {}, pinTimeRange);
    add(u"toggleDismissed"_s, Message::tr("&Dismiss or Restore the Finding"), {}, toggleDismissed);
    QObject::connect(&Notebook::of(shell.workspace()), &Notebook::pinned, &shell.window(),
                     [&shell](std::size_t /*pin*/, bool isNew) {
                         shell.inform((isNew ? Message::tr("Pinned, on the Notes page. Ctrl+Shift+D adds a note.")
                                             : Message::tr("That is pinned already."))
                                          .translated());
                     });
}

} // namespace

void addCaseFileFeature(Features& features)
{
    features.pages.push_back(
        {PageId::Notes, Message::tr("Notes"), [](Shell& shell) { return new NotesPage(shell.workspace()); }});
    features.windowSetups.emplace_back(addNoteCommands);
    features.aliases.push_back({isCaseFile, addSavedCase, [](Shell& shell, const std::string& path) {
                                    shell.window().findChild<CaseKeeper*>()->open(path);
                                }});
}

} // namespace gs
