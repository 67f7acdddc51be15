#include "core/model/RefWords.h"

#include "core/base/Text.h"

namespace gs {

Message refInWords(const ObjectRef& ref)
{
    if (!ref.name.empty())
        return Message::verbatim(ref.display());
    if (ref.kind.empty())
        return Message::tr("the quoted message");
    Message one = (contains("AEIO", ref.kind.substr(0, 1)) ? Message::tr("an %1") : Message::tr("a %1")).arg(ref.kind);
    return ref.ns.empty() ? one : Message::tr("%1 in namespace %2").arg(std::move(one)).arg(ref.ns);
}

} // namespace gs
