#include "core/query/compare/ComparedTexts.h"

#include "core/analysis/machineconfig/MachineConfigParts.h"
#include "core/base/Text.h"
#include "core/model/Kinds.h"

namespace gs {

ComparedTexts ComparedTexts::of(const Comparison& sides, const ObjectDifference& difference)
{
    const auto bodyOf = [](const Cluster& cluster, const Object* object) {
        return object ? cluster.snapshot().parse(object->latest()) : std::make_shared<const Document>();
    };
    const DocumentPtr before = bodyOf(*sides.before, difference.before);
    const DocumentPtr after = bodyOf(*sides.after, difference.after);
    ComparedTexts texts;
    if (difference.ref().is(kinds::MachineConfig)) {
        for (const MachineConfigPart& part : differingParts(before->root(), after->root())) {
            const auto titled = [&](const std::optional<std::string>& text) {
                return text ? concat("==> ", part.name, " <==\n", *text, text->ends_with('\n') ? "\n" : "\n\n") : "";
            };
            texts.before += titled(part.before);
            texts.after += titled(part.after);
        }
    }
    texts.before += comparableYaml(before->root());
    texts.after += comparableYaml(after->root());
    return texts;
}

} // namespace gs
