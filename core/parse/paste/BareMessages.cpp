// Messages that the console shows without their condition, and from which rules compute. Any other sentence is a
// statement, for the signatures.

#include "core/base/Pattern.h"
#include "core/parse/paste/Pieces.h"

namespace gs::paste {

std::optional<Piece> findBareMessage(const Region& region)
{
    static const Pattern start(
        R"((?<![\w/-])(?:(constraints\s+not\s+satisfiable:)|(failed to populate resolver cache from source |error using catalogsource )|0/\d+\s+nodes\s+are\s+available:))");
    const auto m = start.find(region.text, region.from);
    if (!m)
        return std::nullopt;
    const std::string_view message = messageFrom(region.text, region.offsetOf(m->front()));
    const Span span = region.spanOf(message);
    Field object;
    if (m->front().starts_with('0'))
        addCondition(object, span, "PodScheduled", "False", "Unschedulable", message);
    else
        addCondition(object, span, "ResolutionFailed", "True",
                     (*m)[1].empty() ? "ErrorPreventedResolution" : "ConstraintsNotSatisfiable", message);
    return Piece{span, PasteForm::Conditions, {{std::move(object), Change::State, true}}};
}

} // namespace gs::paste
