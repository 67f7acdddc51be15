#pragma once

#include <QPointer>
#include <QSplitter>

#include <vector>

namespace gs {

/// Remembers from one start to the next where the user has dragged the dividers.
class LayoutMemory {
public:
    /// Restores a splitter, and saves it whenever it is dragged. `name` must be the same at every start.
    void keep(QSplitter& splitter, const QString& name);
    /// Puts all splitters back as they were built, and forgets what was saved.
    void reset();

private:
    struct Kept {
        QPointer<QSplitter> splitter;
        QByteArray asBuilt;
    };

    std::vector<Kept> m_kept;
};

} // namespace gs
