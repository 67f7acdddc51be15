// A container's state in YAML that no parser would take, since it was cut or has lost its indentation.

#include "core/base/Pattern.h"
#include "core/base/Text.h"
#include "core/parse/paste/Pieces.h"

namespace gs::paste {

std::optional<Piece> findContainerState(const Region& region)
{
    static const Pattern start(
        R"((?<!\S)(?:(?:lastS|s)tate:\s+)?(?:waiting|terminated):\s+(?:containerID|exitCode|message|reason):)");
    static const Pattern entry(
        R"(\G\s*+\K(?:(message):\s+([\s\S]{1,8000}?)(?=\s+(?:reason|startedAt):|\n[ \t]*\n|\s*\z))"
        R"(|(lastState|state|waiting|running|terminated):(?: \{\})?)"
        R"(|(containerID|exitCode|finishedAt|startedAt|reason|signal|name|ready|restartCount|started|image|imageID): +(\S+)))");
    const auto first = start.find(region.text, region.from);
    if (!first)
        return std::nullopt;
    Span whole{region.offsetOf(first->front()), region.offsetOf(first->front())};
    Field container;
    std::string holder = "state";
    std::string state;
    while (const auto m = entry.find(region.text, whole.end)) {
        const Span span = region.spanOf(m->front());
        const std::string key = concat((*m)[1], (*m)[3], (*m)[4]);
        const std::string value
            = replaced(concat((*m)[2], (*m)[5]), (*m)[2].empty() ? "\"" : "\n", (*m)[2].empty() ? "" : " ");
        const bool ofContainer
            = key == "name" || key == "ready" || key == "restartCount" || key == "started" || key.starts_with("image");
        if (key == "state" || key == "lastState")
            holder = key;
        else if (!(*m)[3].empty())
            container.make(state = concat(holder, ".", key), span);
        else
            container.set(ofContainer ? key : concat(state, ".", key), value, span,
                          key == "ready"            ? ValueType::Bool
                              : parseInteger(value) ? ValueType::Number
                                                    : ValueType::String);
        whole.end = span.end;
    }
    Field pod;
    pod.append("status.containerStatuses", whole) = std::move(container);
    return Piece{whole, PasteForm::Yaml, {{std::move(pod), Change::State, true}}};
}

} // namespace gs::paste
