#include "app/window/LayoutMemory.h"

#include <QSettings>

namespace gs {

using namespace Qt::StringLiterals;

namespace {
const QString group = u"splitters"_s;
}

void LayoutMemory::keep(QSplitter& splitter, const QString& name)
{
    const QString key = group + u'/' + name;
    m_kept.push_back({&splitter, splitter.saveState()});
    splitter.restoreState(QSettings().value(key).toByteArray());
    QObject::connect(&splitter, &QSplitter::splitterMoved, &splitter,
                     [&splitter, key] { QSettings().setValue(key, splitter.saveState()); });
}

void LayoutMemory::reset()
{
    for (const Kept& kept : m_kept) {
        if (kept.splitter)
            kept.splitter->restoreState(kept.asBuilt);
    }
    QSettings().remove(group);
}

} // namespace gs
