#include "core/knowledge/Signature.h"

namespace gs {

std::vector<const Template*> Signature::texts() const
{
    std::vector<const Template*> all{&title, &detail, &remedy, &confirm};
    for (const Template& alternative : alternatives)
        all.push_back(&alternative);
    return all;
}

std::vector<const Expression*> Signature::patterns() const
{
    std::vector<const Expression*> all;
    for (const auto* list : {&match, &also, &unless, &with, &recovery}) {
        for (const Expression& pattern : *list)
            all.push_back(&pattern);
    }
    if (speaker)
        all.push_back(&*speaker);
    return all;
}

} // namespace gs
