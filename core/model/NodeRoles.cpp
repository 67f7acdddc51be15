#include "core/model/NodeRoles.h"

#include "core/base/Text.h"

namespace gs {

bool hasNodeRole(const Object& node, std::string_view role)
{
    return node.metadata()["labels"][concat("node-role.kubernetes.io/", role)].type() != ValueType::Missing;
}

bool isControlPlaneNode(const Object& node)
{
    return hasNodeRole(node, "master") || hasNodeRole(node, "control-plane");
}

} // namespace gs
