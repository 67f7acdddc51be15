#include "app/window/CaseReader.h"

#include "app/window/WindowPacks.h"
#include "core/sample/SampleCase.h"

namespace gs {

CaseReader::CaseReader()
{
    m_background.onProgress = [this](std::uint64_t done, std::uint64_t total) { Q_EMIT progressed(done, total); };
}

void CaseReader::start(SnapshotPtr base, Shell::Reading reading, Done done)
{
    // `this` is used only in posted calls, which are dropped once the reader has gone.
    m_background.stream([this, base = std::move(base), reading = std::move(reading),
                         done = std::move(done)](const Job& job, const Background::Post& post) {
        CaseLoader loader = base ? CaseLoader(*base) : CaseLoader();
        const UserKnowledge packs = readWindowPacks();
        if (!packs.errors.empty())
            post([this, errors = Message::joined(packs.errors, "\n")] { Q_EMIT packsLeftOut(errors.translated()); });
        loader.useKnowledge(packs.knowledge, job);
        if (!base) {
            loader.onClusterVersion = [&](const SnapshotPtr& preview) {
                if (!preview->clusters().empty())
                    post([this, summary = preview->clusters().front().derived<ClusterSummary>()] {
                        Q_EMIT previewed(summary);
                    });
            };
        }
        const Result<SnapshotPtr> snapshot
            = reading(loader, job).and_then([&] { return requireClusterData(loader.snapshot()); });
        if (snapshot && !job.stopped()) {
            post([this] { Q_EMIT analysing(); });
            prepareForDisplay(**snapshot);
        }
        post([done, snapshot] { done(snapshot); });
    });
}

Shell::Reading readingOf(std::vector<std::string> inputs)
{
    return [inputs = std::move(inputs)](CaseLoader& loader, const Job& job) -> Result<> {
        for (const std::string& input : inputs) {
            if (auto result = addInput(loader, input, job); !result)
                return result;
        }
        return {};
    };
}

} // namespace gs

#include "moc_CaseReader.cpp"
