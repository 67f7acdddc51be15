#include "views/notes/Notebook.h"

namespace gs {

Notebook& Notebook::of(Workspace& workspace)
{
    auto* existing = workspace.findChild<Notebook*>();
    return existing ? *existing : *new Notebook(workspace);
}

Notebook::Notebook(Workspace& workspace)
    : QObject(&workspace)
    , m_workspace(workspace)
{
    connect(&workspace, &Workspace::caseOpened, this, [this] { restore({}); });
    connect(&workspace, &Workspace::pinRequested, this, &Notebook::pin);
    connect(&workspace, &Workspace::dismissedChanged, this, [this] {
        if (std::exchange(m_notes.dismissed, m_workspace.dismissed()) != m_workspace.dismissed())
            Q_EMIT changed();
    });
}

void Notebook::restore(CaseNotes notes)
{
    m_notes = std::move(notes);
    m_removed.clear();
    if (m_workspace.dismissed() != m_notes.dismissed)
        m_workspace.setDismissed(m_notes.dismissed);
    announceRearrangement();
}

void Notebook::setText(std::string text)
{
    m_notes.text = std::move(text);
    Q_EMIT changed();
}

void Notebook::setExportNotes(ExportNotes notes)
{
    if (notes == m_notes.exports)
        return;
    m_notes.exports = std::move(notes);
    Q_EMIT changed();
}

void Notebook::setPinNote(std::size_t pin, std::string note)
{
    m_notes.pins.at(pin).note = std::move(note);
    Q_EMIT changed();
}

void Notebook::removePin(std::size_t pin)
{
    m_removed.emplace_back(pin, m_notes.pins.at(pin));
    m_notes.pins.erase(m_notes.pins.begin() + std::ptrdiff_t(pin));
    announceRearrangement();
}

bool Notebook::undoRemoval()
{
    if (m_removed.empty())
        return false;
    m_notes.pins.insert(m_notes.pins.begin() + std::ptrdiff_t(m_removed.back().first), m_removed.back().second);
    m_removed.pop_back();
    announceRearrangement();
    return true;
}

void Notebook::pin(const Selection& selection)
{
    const auto cluster = m_workspace.cluster();
    if (!cluster)
        return;
    const Pin pin{.title = selection.title.toStdString(),
                  .cluster = cluster->index(),
                  .object = selection.object,
                  .finding = selection.finding,
                  .places = placesOf(cluster->snapshot(), selection.evidence),
                  .time = selection.time};
    const auto same = std::ranges::find_if(m_notes.pins, [&](const Pin& other) {
        return std::tie(pin.cluster, pin.object, pin.finding, pin.places, pin.time)
            == std::tie(other.cluster, other.object, other.finding, other.places, other.time);
    });
    const auto number = std::size_t(same - m_notes.pins.begin());
    const bool isNew = same == m_notes.pins.end();
    if (isNew) {
        m_notes.pins.push_back(pin);
        announceRearrangement();
    }
    Q_EMIT pinned(number, isNew);
}

void Notebook::announceRearrangement()
{
    Q_EMIT rearranged();
    Q_EMIT changed();
}

} // namespace gs

#include "moc_Notebook.cpp"
