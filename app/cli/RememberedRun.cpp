#include "app/cli/RememberedRun.h"

#include "core/base/Text.h"
#include "core/load/UserPacks.h"
#include "core/load/cache/CacheEntry.h"

#include <QDataStream>
#include <QFileInfo>
#include <QIODevice>

namespace gs {

ExitStatus runRemembered(const std::string& input, const std::vector<std::string>& arguments, const Console& console,
                         const std::function<ExitStatus(const Console&)>& run)
{
    const auto entry = CacheEntry::of(input);
    // The answer also depends on what the user's packs hold.
    const auto namesPack = [](const std::string& argument) { return argument.starts_with("--rules"); };
    if (!entry || std::ranges::any_of(arguments, namesPack) || QFileInfo::exists(toQString(userPackFolder())))
        return run(console);
    const std::string question = join(arguments, std::string_view("\0", 1));
    QByteArray out;
    QByteArray err;
    ExitStatus status{};
    if (const auto answer = entry->answerTo(question)) {
        QDataStream stream(*answer);
        stream >> out >> err >> status;
        console.err(err.toStdString());
        console.out(out.toStdString());
        return status;
    }

    status = run({[&](std::string_view text) {
                      out.append(text);
                      console.out(text);
                  },
                  [&](std::string_view text) {
                      // Progress starts by returning to the start of its line, and may come from any thread.
                      if (!text.starts_with('\r'))
                          err.append(text);
                      console.err(text);
                  },
                  console.showsProgress});
    if (status != ExitStatus::Failed) {
        QByteArray answer;
        QDataStream stream(&answer, QIODevice::WriteOnly);
        stream << out << err << status;
        entry->keepAnswer(question, answer);
    }
    return status;
}

} // namespace gs
