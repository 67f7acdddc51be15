#include "app/window/RecentCases.h"

#include "core/base/Text.h"

#include <QDir>
#include <QSettings>

namespace gs {

using namespace Qt::StringLiterals;

namespace {
const QString arrayKey = u"recent"_s;
const QString inputsKey = u"inputs"_s;
constexpr qsizetype mostRecent = 8;
} // namespace

QList<QStringList> recentCases()
{
    QSettings settings;
    QList<QStringList> cases;
    for (int i = 0, count = settings.beginReadArray(arrayKey); i < count; ++i) {
        settings.setArrayIndex(i);
        cases << settings.value(inputsKey).toStringList();
    }
    return cases;
}

void addRecentCase(const std::vector<std::string>& inputs)
{
    QStringList paths;
    for (const std::string& input : inputs) {
        if (const QFileInfo file(toQString(input)); file.isFile() || file.isDir())
            paths << QDir::cleanPath(file.absoluteFilePath());
    }
    if (paths.isEmpty())
        return;
    QList<QStringList> cases = recentCases();
    cases.removeAll(paths);
    cases.prepend(paths);
    QSettings settings;
    settings.beginWriteArray(arrayKey);
    for (int i = 0; i < std::min(cases.size(), mostRecent); ++i) {
        settings.setArrayIndex(i);
        settings.setValue(inputsKey, cases[i]);
    }
    settings.endArray();
}

void forgetRecentCases()
{
    QSettings().remove(arrayKey);
}

} // namespace gs
