#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace gs {

/// What the path of a file in a bootstrap log bundle or a sosreport says. The views point into the path.
struct HostPath {
    enum class Role : std::uint8_t { Journal, Units, ContainerLog, Container, Stages, HostName, Clock, NotRead };

    std::string_view root;
    /// In a log bundle, `bootstrapHost` or the address of a control-plane host. Empty in a sosreport.
    std::string_view host;
    Role role = Role::NotRead;
    /// The unit, without ".service", or the id of the container. Empty for a journal of all units.
    std::string_view name;
};

constexpr std::string_view bootstrapHost = "bootstrap";

std::optional<HostPath> parseHostPath(std::string_view path);

} // namespace gs
