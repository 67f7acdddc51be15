#include "core/model/ObjectRef.h"

#include "core/base/Text.h"

namespace gs {

ObjectRef ObjectRef::of(Kind kind, std::string_view ns, std::string_view name)
{
    return {std::string(kind.group), std::string(kind.name), std::string(ns), std::string(name)};
}

ObjectRef ObjectRef::fromApiVersion(std::string_view apiVersion, std::string_view kind, std::string_view ns,
                                    std::string_view name)
{
    return of({folderOf(apiVersion), kind}, ns, name);
}

std::string ObjectRef::qualifiedName() const
{
    return ns.empty() || name.empty() ? ns + name : ns + '/' + name;
}

std::string ObjectRef::display() const
{
    return std::string(trimmed(kind + ' ' + qualifiedName()));
}

std::string pluralOf(std::string_view kind)
{
    const std::string name = lowerCase(kind);
    if (name == "endpoints" || name == "securitycontextconstraints")
        return name;
    if (name.ends_with('s') || name.ends_with('x') || name.ends_with("ch") || name.ends_with("sh"))
        return name + "es";
    if (name.size() > 1 && name.ends_with('y') && !contains("aeiou", name.substr(name.size() - 2, 1)))
        return name.substr(0, name.size() - 1) + "ies";
    return name + 's';
}

} // namespace gs
