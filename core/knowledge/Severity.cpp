#include "core/knowledge/Severity.h"

namespace gs {

std::string_view severityId(Severity severity)
{
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "info";
}

Message severityInWords(Severity severity)
{
    if (severity == Severity::Error)
        return Message::tr("Error");
    return severity == Severity::Warning ? Message::tr("Warning") : Message::tr("Info");
}

} // namespace gs
