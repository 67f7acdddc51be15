#include "app/Features.h"
#include "app/Shell.h"
#include "app/window/WindowPacks.h"
#include "views/coverage/CoveragePage.h"
#include "views/paste/PastePage.h"

#include <QApplication>
#include <QClipboard>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

void paste(Shell& shell, bool addToCase)
{
    std::string text = QApplication::clipboard()->text().toStdString();
    if (text.empty())
        return shell.complain(Message::tr("The clipboard holds no text.").translated());
    const SnapshotPtr open = addToCase ? shell.workspace().snapshot() : nullptr;
    const auto earlier = open
        ? std::ranges::count_if(open->inputs(), [](const Input& input) { return input.name.starts_with("paste"); })
        : 0;
    const std::string name = earlier == 0 ? "paste.txt" : "paste-" + std::to_string(earlier + 1) + ".txt";
    const auto reading
        = [name, content = memoryContent(std::move(text))](CaseLoader& loader, const Job& job) -> Result<> {
        CaseLoader alone(readWindowPacks().knowledge);
        alone.addFiles({.name = name}, {{name, content}}, job);
        const SnapshotPtr read = alone.snapshot();
        if (read->clusters().empty() && !read->problems().empty())
            return fail(read->problems().front().message);
        if (read->clusters().empty())
            return fail(Message::tr(
                "Nothing in the pasted text was understood. It should hold objects, tables, conditions or log lines, together with the commands that printed them."));
        loader.addFiles({.name = name}, {{name, content}}, job);
        return {};
    };
    shell.read(reading, addToCase, [&shell, added = open != nullptr] {
        if (added)
            shell.inform(Message::tr("The paste was added to the case.").translated());
    });
}

void rewrite(Shell& shell, const SourceFile& file, std::string text)
{
    const NamedContent changed{file.path, memoryContent(std::move(text))};
    shell.read(
        [input = file.input, changed](CaseLoader& loader, const Job& job) -> Result<> {
            loader.appendFiles(input, {changed}, job);
            return {};
        },
        true);
}

void addPasteCommands(Shell& shell)
{
    shell.offerOnStartPage(shell.addCommand(MenuId::Edit, u"paste"_s, Message::tr("&Paste Evidence").translated(),
                                            QKeySequence::Paste, false, [&shell] { paste(shell, true); }));
    shell.addCommand(MenuId::Edit, u"pasteAsNewCase"_s, Message::tr("Paste as a &New Case").translated(),
                     Qt::CTRL | Qt::SHIFT | Qt::Key_V, true, [&shell] { paste(shell, false); });
}

} // namespace

void addInputsFeature(Features& features)
{
    features.pages.push_back(
        {PageId::Coverage, Message::tr("Coverage"), [](Shell& shell) { return new CoveragePage(shell.workspace()); }});
    features.pages.push_back({PageId::Paste, Message::tr("Pasted text"),
                              [](Shell& shell) {
                                  return new PastePage(shell.workspace(),
                                                       [&shell](const SourceFile& file, std::string text) {
                                                           rewrite(shell, file, std::move(text));
                                                       });
                              },
                              PastePage::applies});
    features.windowSetups.emplace_back(addPasteCommands);
}

} // namespace gs
