#include "core/parse/bundles/HostPath.h"

#include "core/base/Pattern.h"
#include "core/base/Text.h"

namespace gs {

namespace {

using Role = HostPath::Role;

/// The pattern's only group, if it has one, is the name.
struct Place {
    Pattern pattern;
    Role role;
};

HostPath placed(HostPath path, std::string_view below, std::span<const Place> places)
{
    consumeSuffix(below, ".gz");
    for (const Place& place : places) {
        if (const auto match = place.pattern.find(below)) {
            path.role = place.role;
            path.name = match->size() > 1 ? (*match)[1] : "";
            consumeSuffix(path.name, ".service");
            break;
        }
    }
    return path;
}

std::optional<HostPath> inLogBundle(std::string_view path)
{
    static const Pattern folder(
        R"(^(?:(.*?)/)??(?:(?:bootstrap|control-plane/([^/]+))/(?=(?:journals|containers|pods|services|network|rpm-ostree|mcs|unit-status)/|failed-units\.txt$))"
        R"(|(?=failed-units\.txt$|unit-status/|rendered-assets/openshift/)))");
    static const std::array places{
        Place{Pattern(R"(^journals/journal\.log$)"), Role::Journal},
        Place{Pattern(R"(^(?:journals|unit-status)/([^/]+)\.log$)"), Role::Journal},
        Place{Pattern(R"(^failed-units\.txt$)"), Role::Units},
        Place{Pattern(R"(^(?:containers|pods)/(?:.*[-/])?([\da-f]{6,})\.log$)"), Role::ContainerLog},
        Place{Pattern(R"(^containers/.*\.log$)"), Role::ContainerLog},
        Place{Pattern(R"(^(?:containers|pods)/(?:.*-)?([\da-f]{6,})\.inspect$)"), Role::Container},
        Place{Pattern(R"(^services/([^/]+)\.json$)"), Role::Stages},
        Place{Pattern(R"(^network/hostname\.txt$)"), Role::HostName},
    };
    const auto match = folder.find(path);
    if (!match)
        return std::nullopt;
    const std::string_view below = path.substr(match->front().size());
    const HostPath place = placed({(*match)[1], (*match)[2].empty() ? bootstrapHost : (*match)[2]}, below, places);
    // Someone's own `bootstrap/services/web.yaml`, or a gather's namespace of that name, is no part of a bundle.
    const bool foreign
        = place.role == Role::NotRead && !below.starts_with("rendered-assets/") && !below.ends_with(".txt");
    return foreign ? std::nullopt : std::optional(place);
}

std::optional<HostPath> inSosreport(std::string_view path)
{
    // Where the report's own folder is the input, only folders that nobody else would name so tell it.
    static const Pattern folder(
        R"(^(?|(?:(.*?)/)??(?=sos_(?:commands|logs|reports|strings)/)|((?:.*/)?sosreport-[^/]*)/(?=(?:etc|proc|sys|usr|lib|run|boot|dev|var)/))"
        R"(|(?=proc/|sys/|usr/lib/|var/lib/kubelet/|var/log/pods/|etc/(?:kubernetes|machine-config-daemon)/)))");
    static const std::array places{
        Place{Pattern(R"(^sos_commands/\w+/journalctl_.*--unit_([^_]+))"), Role::Journal},
        Place{Pattern(R"(^sos_commands/\w+/journalctl_--no-pager(?!.*verbose|.*--list-boots))"), Role::Journal},
        Place{Pattern(R"(^var/log/messages$)"), Role::Journal},
        Place{Pattern(R"(^sos_commands/systemd/systemctl_list-units(?:_--all|_--failed)?$)"), Role::Units},
        Place{Pattern(R"(^sos_commands/crio/(?:.*/)?crictl_logs_(?:.*_)?([\da-f]{6,})$)"), Role::ContainerLog},
        Place{Pattern(R"(^var/log/pods/[^/]+/[^/]+/\d+\.log)"), Role::ContainerLog},
        Place{Pattern(R"(^sos_commands/crio/(?:.*/)?crictl_inspect_([\da-f]{6,})$)"), Role::Container},
        Place{Pattern(R"(^sos_commands/(?:host|general)/hostname$)"), Role::HostName},
        Place{Pattern(R"(^sos_commands/(?:date|general)/date(?:_--utc)?$)"), Role::Clock},
    };
    static const Pattern ofOtherReaders(R"(^(?:var/log/|sos_commands/(?:kubernetes|openshift)/))");
    const auto match = folder.find(path);
    if (!match)
        return std::nullopt;
    const std::string_view below = path.substr(match->front().size());
    const HostPath place = placed({(*match)[1]}, below, places);
    return place.role == Role::NotRead && ofOtherReaders.matches(below) ? std::nullopt : std::optional(place);
}

} // namespace

std::optional<HostPath> parseHostPath(std::string_view path)
{
    if ((contains(path, "namespaces/") || contains(path, "cluster-scoped-resources/")) && !contains(path, "sosreport-"))
        return std::nullopt;
    const auto place = inSosreport(path);
    return place ? place : inLogBundle(path);
}

} // namespace gs
