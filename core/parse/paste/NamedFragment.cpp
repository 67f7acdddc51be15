#include "core/parse/paste/NamedFragment.h"

#include "core/base/Text.h"

namespace gs::paste {

std::string withFragmentNamed(std::string_view paste, std::size_t offset, const ObjectRef& object)
{
    // The fragment keeps its indentation and quoting.
    const std::size_t lineStart = paste.substr(0, offset).rfind('\n') + 1;
    const bool startsLine = paste.find_first_not_of(" \t>`", lineStart) >= offset;
    const std::size_t at = startsLine ? lineStart : offset;
    return concat(paste.substr(0, at), startsLine ? "" : "\n", "$ oc get ", lowerCase(object.kind),
                  object.name.empty() ? "" : " ", object.name, object.ns.empty() ? "" : " -n ", object.ns, " -o yaml\n",
                  paste.substr(at));
}

} // namespace gs::paste
