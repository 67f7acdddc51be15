#pragma once

#include "app/Shell.h"
#include "core/analysis/ClusterSummary.h"
#include "views/common/Background.h"

namespace gs {

/// Reads and diagnoses a case off the GUI thread. A new request replaces the running one.
class CaseReader : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const Result<SnapshotPtr>&)>;

    CaseReader();

    /// Goes on from `base`, if there is one, with the user's packs as they are now. After stop(), `done` is not called.
    void start(SnapshotPtr base, Shell::Reading reading, Done done);
    void stop() { m_background.cancel(); }

Q_SIGNALS:
    void progressed(std::uint64_t done, std::uint64_t total);
    /// The ClusterVersion has been read, long before the rest.
    void previewed(const gs::ClusterSummary& summary);
    void analysing();
    /// The case is read without the packs that have these errors.
    void packsLeftOut(const QString& errors);

private:
    Background m_background;
};

/// A Reading of inputs as the user named them.
Shell::Reading readingOf(std::vector<std::string> inputs);

} // namespace gs
